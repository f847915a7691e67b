"""The console's JSON routes for opening, finding, passing on and closing tickets."""

from typing import Annotated, Literal

from apiflask import APIBlueprint
from pydantic import AfterValidator, Field

from diagnostician.application import summary
from diagnostician.application.helpdesk import Data
from diagnostician.server.context import helpdesk
from diagnostician.server.schemas import Body, Name
from diagnostician.server.staff import current_user
from diagnostician.store.tickets import MAX_NUMBER

blueprint = APIBlueprint("tickets", __name__, url_prefix="/api", enable_openapi=False)

Line = Annotated[str, Field(max_length=100), AfterValidator(summary.one_line)]
NoteText = Annotated[str, Field(max_length=4000), AfterValidator(summary.printable)]


class NewTicket(Body):
    domain: Name
    reference: Line = ""
    text: str = ""


class Search(Body):
    text: Name = ""
    status: Literal["open", "closed", "all"] = "open"
    owner: Literal["anyone", "me", "nobody"] = "anyone"
    before: int = Field(MAX_NUMBER, ge=0, le=MAX_NUMBER)


class NewNote(Body):
    text: NoteText


class NewOwner(Body):
    owner: Line
    note: NoteText = ""


class NewClosing(Body):
    causes: list[Name] = Field(max_length=20, description='An empty list is "something else".')
    note: NoteText = ""


@blueprint.post("/tickets")
@blueprint.input(NewTicket)
def open_ticket(json_data: NewTicket) -> tuple[Data, int]:
    return helpdesk().open(current_user().name, json_data.domain, json_data.reference, json_data.text), 201


@blueprint.post("/search")
@blueprint.input(Search)
def search(json_data: Search) -> Data:
    """The words travel in the body, to keep them out of logs."""
    owner = {"anyone": None, "me": current_user().name, "nobody": ""}[json_data.owner]
    return helpdesk().search(json_data.text, json_data.status, owner, json_data.before)


@blueprint.get("/tickets/<int:number>")
def get_ticket(number: int) -> Data:
    return helpdesk().view(number)


@blueprint.get("/tickets/<int:number>/choices")
def get_choices(number: int) -> Data:
    return helpdesk().choices(number) | {"me": current_user().name}


@blueprint.post("/tickets/<int:number>/notes")
@blueprint.input(NewNote)
def add_note(number: int, json_data: NewNote) -> Data:
    return helpdesk().add_note(current_user().name, number, json_data.text)


@blueprint.put("/tickets/<int:number>/owner")
@blueprint.input(NewOwner)
def hand_to_colleague(number: int, json_data: NewOwner) -> Data:
    return helpdesk().hand_on(current_user().name, number, json_data.owner, json_data.note)


@blueprint.put("/tickets/<int:number>/closing")
@blueprint.input(NewClosing)
def close_ticket(number: int, json_data: NewClosing) -> Data:
    return helpdesk().close(current_user().name, number, json_data.causes, json_data.note)
