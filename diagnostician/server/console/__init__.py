"""The operator console. Only operators get past this blueprint to those inside it."""

from apiflask import APIBlueprint

from diagnostician.server.console import conversation, pages, tickets
from diagnostician.server.staff import require

blueprint = APIBlueprint("console", __name__, url_prefix="/console", enable_openapi=False)
blueprint.before_request(require("operator"))
for part in (pages, tickets, conversation):
    blueprint.register_blueprint(part.blueprint)
