"""The console's JSON routes. They reach a session only through its ticket, and never give its id away."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Annotated, Any, Literal

from apiflask import APIBlueprint
from flask import Response, jsonify
from pydantic import AfterValidator, Field

from diagnostician.errors import InputError
from diagnostician.interview.parts import Data, repair_data
from diagnostician.interview.steps import REPAIR_PREFIX
from diagnostician.server import api, summary
from diagnostician.server.closing import before_repairs, closing_of
from diagnostician.server.schemas import Body, Name
from diagnostician.server.service import service
from diagnostician.server.staff import current_user, staff
from diagnostician.store import Session
from diagnostician.store.tickets import MAX_NUMBER, PAGE, Ticket, Tickets

blueprint = APIBlueprint("api", __name__, url_prefix="/api", enable_openapi=False)

SUSPECTED = 0.5  # An open ticket's first-ranked cause is listed, and counts towards an outage, from this chance up.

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


class Handover(Body):
    reference: str = Field(description="What to quote to the helpdesk.")


def tickets() -> Tickets:
    return Tickets(service().database)


@api.blueprint.post("/sessions/<session_id>/handover")  # The one public route: it needs the session's id.
@api.answers_with(Handover)
def hand_to_helpdesk(session_id: str) -> Response:
    """Let the helpdesk's operators read and continue this session. It then stays until it is deleted."""
    return jsonify(reference=_open(service().sessions.get(session_id))[0].reference)


@blueprint.post("/tickets")
@blueprint.input(NewTicket)
def open_ticket(json_data: NewTicket) -> tuple[Data, int]:
    text = json_data.text.strip() and api.checked_text(json_data.text)
    session_id = service().start(json_data.domain).id
    if text:
        service().record(session_id, lambda model, session: model.message(text))
    ticket, turn = _open(service().sessions.get(session_id), current_user().name, json_data.reference)
    return _view(ticket.number, turn), 201


def _open(session: Session, owner: str = "", reference: str = "") -> tuple[Ticket, Data]:
    turn, causes = service().turn(session), service().model(session).domain.causes
    with service().database.transaction():
        ticket = tickets().open(session, len(causes), reference)
        _follow(ticket.number, turn, owner)
    return ticket, turn


@blueprint.post("/search")
@blueprint.input(Search)
def search(json_data: Search) -> Data:
    """The words travel in the body, to keep them out of logs. `next` is the `before` of the next page."""
    owner = {"anyone": None, "me": current_user().name, "nobody": ""}[json_data.owner]
    found = tickets().page(json_data.text, json_data.status, owner, json_data.before)
    return {"tickets": list(map(_ticket_data, found)), "next": found[-1].number if len(found) == PAGE else None}


@blueprint.get("/tickets/<int:number>")
def get_ticket(number: int) -> Data:
    return _view(number)


@blueprint.get("/tickets/<int:number>/choices")
def get_choices(number: int) -> Data:
    """Every cause and repair in the ticket's version of its domain, and the operators who could take it."""
    domain = service().model(_session(number)).domain
    return {
        "title": domain.title,
        "causes": [{"id": each.id, "label": each.label, "also": each.also} for each in domain.causes.values()],
        "repairs": [
            repair_data(domain, name) | {"needs": [REPAIR_PREFIX + needed for needed in repair.needs]}
            for name, repair in domain.repairs.items()
        ],
        "operators": [account.name for account in staff().accounts() if "operator" in account.roles],
        "me": current_user().name,
    }


@blueprint.post("/tickets/<int:number>/notes")
@blueprint.input(NewNote)
def add_note(number: int, json_data: NewNote) -> Data:
    if not json_data.text:
        raise InputError("the note is empty")
    tickets().add_note(tickets().get(number).number, current_user().name, json_data.text)
    return _view(number)


@blueprint.put("/tickets/<int:number>/owner")
@blueprint.input(NewOwner)
def hand_to_colleague(number: int, json_data: NewOwner) -> Data:
    colleague = staff().get(json_data.owner)
    if "operator" not in colleague.roles:
        raise InputError(f"{colleague.name} is not an operator, and could not open the ticket")
    tickets().add_note(tickets().get(number).number, current_user().name, json_data.note, colleague.name)
    return _view(number)


@blueprint.put("/tickets/<int:number>/closing")
@blueprint.input(NewClosing)
def close_ticket(number: int, json_data: NewClosing) -> Data:
    session = _session(number)
    turn = service().turn(session)
    closing = closing_of(service().model(session), session.events, turn, json_data.causes)
    words = " ".join([_words(turn), *(closing.causes.values() or [summary.SOMETHING_ELSE])])
    tickets().close(number, current_user().name, closing, json_data.note, words)
    return _view(number)


def _read(view: Callable[..., Response], number: int, **names: str) -> Response:
    return view(session_id=_open_session_id(number), **names)


def _write(view: Callable[..., Response], number: int, **names: str) -> Data:
    turn = _read(view, number, **names).get_json()
    _follow(number, turn, current_user().name)
    return _view(number, turn)


# These take the same bodies as the public API, and run its views on the ticket's session.
for method, path, kind, view in (
    ("POST", "answers", _write, api.give_answer),
    ("DELETE", "answers/<path:finding>", _write, api.withdraw_answer),
    ("POST", "messages", _write, api.send_message),
    ("PUT", "status", _write, api.set_status),
    ("PUT", "pursuit", _write, api.pursue),
    ("GET", "findings/<path:finding>", _read, api.get_finding),
    ("POST", "search", _read, api.search_findings),
):
    blueprint.add_url_rule(f"/tickets/<int:number>/{path}", view.__name__, partial(kind, view), methods=[method])


def _open_session_id(number: int) -> str:
    """Once a ticket is closed, what its user adds to the session is private again."""
    ticket = tickets().get(number)
    ticket.check_open()
    return ticket.session


def _session(number: int) -> Session:
    return service().sessions.get(_open_session_id(number))


def _follow(number: int, turn: Data, owner: str) -> None:
    leaders = turn["causes"][:1] if turn["verdict"] == "leader" else []
    likely = {each["id"]: each["label"] for each in leaders if each["probability"] >= SUSPECTED}
    tickets().follow(number, summary.title_of(turn), owner, likely, _words(turn))


def _words(turn: Data) -> str:
    return " ".join([*summary.reported(turn), *summary.symptoms(turn)])


def _ticket_data(ticket: Ticket) -> dict[str, Any]:
    return {key: value for key, value in vars(ticket).items() if key != "session"}


def _view(number: int, turn: Data | None = None) -> Data:
    ticket, notes = tickets().get(number), tickets().notes(number)
    if ticket.closed:
        turn = tickets().closing_turn(number)
    else:
        session = service().sessions.get(ticket.session)
        turn = (turn or service().turn(session)) | {
            "before_repairs": before_repairs(service().model(session), session.events)
        }
    return {
        "ticket": _ticket_data(ticket),
        "turn": {key: value for key, value in turn.items() if key != "id"},
        "notes": list(map(asdict, notes)),
        "summary": summary.summaries(ticket, turn, notes),
    }
