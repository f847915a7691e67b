"""The web service: blueprints that parse a request, call application/, and answer."""

from diagnostician.application.settings import Settings
from diagnostician.server.app import create_app

__all__ = ["Settings", "create_app"]
