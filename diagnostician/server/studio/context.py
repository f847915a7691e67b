"""What the studio's views share."""

from diagnostician.application.workshop import Workshop
from diagnostician.server.context import service
from diagnostician.server.staff import current_user


def workshop(name: str) -> Workshop:
    return Workshop(service(), name, current_user().name)
