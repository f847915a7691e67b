"""Conversations: the store and the interview put together. Every conversation goes through here."""

import threading

from diagnostician.api import Model
from diagnostician.application.actions import MakeEvent
from diagnostician.application.catalog import Catalog
from diagnostician.application.settings import Settings
from diagnostician.authoring.draft import Draft
from diagnostician.errors import InputError, TooLarge
from diagnostician.interview import Event
from diagnostician.interview.parts import question_data
from diagnostician.interview.shapes import Question, SessionTurn
from diagnostician.interview.view import turn_data
from diagnostician.store import Session, Sessions, Versions, open_database

QUEUE_SECONDS = 0.25  # A turn waits no longer than this for another, so that a slow domain holds nobody up.
SEARCH_RESULTS = 12


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = open_database(settings.db)
        self.sessions, self.versions = Sessions(self.database), Versions(self.database)
        self.catalog = Catalog(settings, self.versions)
        self._computing = threading.Lock()

    def start(self, domain: str, kept: bool = False) -> Session:
        """A new session, pinned to the domain's present version."""
        source = self.catalog.current(domain)
        self.versions.keep(source)
        return self.sessions.create(domain, source.version, kept)

    def try_out(self, draft: Draft) -> Session:
        """A session on a draft. Like any other, it stays on the version that it began with."""
        draft.model.turn()
        self.versions.keep(draft.source)
        return self.sessions.create(draft.name, draft.source.version)

    def model(self, session: Session) -> Model:
        return self.catalog.model(session.version)

    def turn(self, session: Session, *more: Event) -> SessionTurn:
        model = self.model(session)
        # Turns that run side by side pass the interpreter's lock back and forth at each numpy call, and all slow down.
        alone = self._computing.acquire(timeout=QUEUE_SECONDS)
        try:
            data = turn_data(model.turn((*session.events, *more)), self.settings.numbers)
        finally:
            if alone:
                self._computing.release()
        return {"id": session.id, "domain": session.domain, "reference": session.reference, **data}

    def record(self, session_id: str, make_event: MakeEvent, request_key: str | None = None) -> SessionTurn:
        """Add an event, and give the next turn. A repeated key, or the same event twice running, adds nothing."""
        while True:
            session = self.sessions.get(session_id)
            if request_key and request_key in session.request_keys:
                return self.turn(session)
            event = make_event(self.model(session), session)
            # A key is stored even with a repeat, so that its own late retry cannot undo a later correction.
            if session.events[-1:] == (event,) and not request_key:
                return self.turn(session)
            if len(session.events) >= self.settings.max_events:
                raise InputError(
                    f"this session has reached the limit of {self.settings.max_events} events; start a new one"
                )
            # The turn comes first, so that an event which cannot be assessed is never stored.
            turn = self.turn(session, event)
            if self.sessions.append(session, event, request_key):
                return turn

    def question(self, session: Session, finding: str) -> Question:
        domain = self.model(session).domain
        return question_data(domain, domain.variable(finding))

    def search(self, session: Session, text: str) -> list[Question]:
        """The findings that the text may mean, as questions."""
        found = self.model(session).reader.search(self.checked_text(text), SEARCH_RESULTS)
        return [self.question(session, finding) for finding in found]

    def checked_text(self, text: str) -> str:
        if len(text) > self.settings.max_text:
            raise TooLarge(f"the text is past the limit of {self.settings.max_text:,} characters; send it in parts")
        if not text.strip():
            raise InputError("the text is empty")
        return text.strip()
