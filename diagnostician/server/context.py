"""What views of several blueprints take from the running app and the request."""

from flask import current_app, request

from diagnostician.application.helpdesk import Helpdesk
from diagnostician.application.service import Service
from diagnostician.errors import InputError

MAX_KEY = 200


def service() -> Service:
    current: Service = current_app.extensions["diagnostician"]
    return current


def helpdesk() -> Helpdesk:
    return Helpdesk(service())


def request_key() -> str | None:
    """The key that makes a retry harmless."""
    key = request.headers.get("Idempotency-Key")
    if key and (len(key) > MAX_KEY or not key.isprintable()):
        raise InputError(f"an Idempotency-Key has at most {MAX_KEY} printable characters")
    return key
