"""Conversations: the store and the interview put together. Every blueprint goes through here."""

import threading
from collections.abc import Callable
from typing import Any

from flask import current_app

from diagnostician.api import Model
from diagnostician.errors import InputError
from diagnostician.interview import Event
from diagnostician.interview.view import turn_data
from diagnostician.server.catalog import Catalog
from diagnostician.server.settings import Settings
from diagnostician.store import Session, Sessions, Versions, open_database

MakeEvent = Callable[[Model, Session], Event]

QUEUE_SECONDS = 0.25  # A turn waits no longer than this for another, so that a slow domain holds nobody up.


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

    def model(self, session: Session) -> Model:
        return self.catalog.model(session.version)

    def turn(self, session: Session, *more: Event) -> dict[str, Any]:
        model = self.model(session)
        # Turns that run side by side pass the interpreter's lock back and forth at each numpy call, and all slow down.
        alone = self._computing.acquire(timeout=QUEUE_SECONDS)
        try:
            data = turn_data(model.turn((*session.events, *more)), self.settings.numbers)
        finally:
            if alone:
                self._computing.release()
        return {"id": session.id, "domain": session.domain, "reference": session.reference, **data}

    def record(self, session_id: str, make_event: MakeEvent, request_key: str | None = None) -> dict[str, Any]:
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


def service() -> Service:
    """The running app's service."""
    current: Service = current_app.extensions["diagnostician"]
    return current
