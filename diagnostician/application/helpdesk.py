"""What operators do with tickets. They reach a session only through its ticket, and never learn its id."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from diagnostician.application import summary
from diagnostician.application.actions import MakeEvent
from diagnostician.application.closing import before_repairs, closing_of
from diagnostician.application.service import Service
from diagnostician.errors import InputError
from diagnostician.interview import keeping
from diagnostician.interview.parts import repair_data
from diagnostician.interview.shapes import SessionTurn
from diagnostician.interview.steps import REPAIR_PREFIX
from diagnostician.store import Session
from diagnostician.store.staff import Staff
from diagnostician.store.tickets import PAGE, Ticket, Tickets

Data = dict[str, Any]

SUSPECTED = 0.5  # An open ticket's first-ranked cause is listed, and counts towards an outage, from this chance up.


class Helpdesk:
    """Each of an operator's writes gives the ticket's new `view`."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self.tickets, self.staff = Tickets(service.database), Staff(service.database)

    def take_over(self, session_id: str) -> Ticket:
        """Make a ticket of a user's chat."""
        return self._open(self.service.sessions.get(session_id))[0]

    def open(self, operator: str, domain: str, reference: str, text: str) -> Data:
        text = text.strip() and self.service.checked_text(text)
        session_id = self.service.start(domain).id
        if text:
            self.service.record(session_id, lambda model, session: model.message(text))
        ticket, turn = self._open(self.service.sessions.get(session_id), operator, reference)
        return self.view(ticket.number, turn)

    def search(self, text: str, status: str, owner: str | None, before: int) -> Data:
        """One page. `next` is the `before` of the next one."""
        found = self.tickets.page(text, status, owner, before)
        return {"tickets": list(map(_ticket_data, found)), "next": found[-1].number if len(found) == PAGE else None}

    def view(self, number: int, turn: SessionTurn | None = None) -> Data:
        """`turn` is the present one, where the caller has it already."""
        ticket, notes = self.tickets.get(number), self.tickets.notes(number)
        if ticket.closed:
            kept = self.tickets.closing_turn(number)
            told = keeping.restored(kept)
            shown = {**kept, **told}
        else:
            session = self.service.sessions.get(ticket.session)
            turn = turn or self.service.turn(session)
            told = keeping.ticket_turn(turn, before_repairs(self.service.model(session), session.events))
            shown = {**turn, "before_repairs": told["before_repairs"]}
        return {
            "ticket": _ticket_data(ticket),
            "turn": {key: value for key, value in shown.items() if key != "id"},
            "notes": list(map(asdict, notes)),
            "summary": summary.summaries(ticket, told, notes),
        }

    def choices(self, number: int) -> Data:
        """Every cause and repair in the ticket's version of its domain, and the operators who could take it."""
        domain = self.service.model(self.session(number)).domain
        return {
            "title": domain.title,
            "causes": [{"id": each.id, "label": each.label, "also": each.also} for each in domain.causes.values()],
            "repairs": [
                {**repair_data(domain, name), "needs": [REPAIR_PREFIX + needed for needed in repair.needs]}
                for name, repair in domain.repairs.items()
            ],
            "operators": [account.name for account in self.staff.accounts() if "operator" in account.roles],
        }

    def session(self, number: int) -> Session:
        return self.service.sessions.get(self._session_id(number))

    def record(self, operator: str, number: int, action: MakeEvent, request_key: str | None) -> Data:
        turn = self.service.record(self._session_id(number), action, request_key)
        self._follow(number, turn, operator)
        return self.view(number, turn)

    def add_note(self, operator: str, number: int, text: str) -> Data:
        if not text:
            raise InputError("the note is empty")
        self.tickets.add_note(self.tickets.get(number).number, operator, text)
        return self.view(number)

    def hand_on(self, operator: str, number: int, owner: str, note: str) -> Data:
        colleague = self.staff.get(owner)
        if "operator" not in colleague.roles:
            raise InputError(f"{colleague.name} is not an operator, and could not open the ticket")
        self.tickets.add_note(self.tickets.get(number).number, operator, note, colleague.name)
        return self.view(number)

    def close(self, operator: str, number: int, causes: Sequence[str], note: str) -> Data:
        session = self.session(number)
        turn = self.service.turn(session)
        closing = closing_of(self.service.model(session), session.events, turn, causes)
        words = " ".join([_words(turn), *(closing.causes.values() or [summary.SOMETHING_ELSE])])
        self.tickets.close(number, operator, closing, note, words)
        return self.view(number)

    def _session_id(self, number: int) -> str:
        """Once a ticket is closed, what its user adds to the session is private again."""
        ticket = self.tickets.get(number)
        ticket.check_open()
        return ticket.session

    def _open(self, session: Session, owner: str = "", reference: str = "") -> tuple[Ticket, SessionTurn]:
        turn, causes = self.service.turn(session), self.service.model(session).domain.causes
        with self.service.database.transaction():
            ticket = self.tickets.open(session, len(causes), reference)
            self._follow(ticket.number, turn, owner)
        return ticket, turn

    def _follow(self, number: int, turn: SessionTurn, owner: str) -> None:
        leaders = turn["causes"][:1] if turn["verdict"] == "leader" else []
        likely = {each["id"]: each["label"] for each in leaders if each["probability"] >= SUSPECTED}
        self.tickets.follow(number, summary.title_of(turn), owner, likely, _words(turn))


def _words(turn: SessionTurn) -> str:
    return " ".join([*summary.reported(turn), *summary.symptoms(turn)])


def _ticket_data(ticket: Ticket) -> Data:
    return {key: value for key, value in vars(ticket).items() if key != "session"}
