"""A session is a domain version and a list of events that only grows."""

import json
import re
import secrets
import time
from dataclasses import dataclass, field

from diagnostician.errors import InputError
from diagnostician.interview import Event
from diagnostician.store.database import Database

_SESSION_ID = re.compile(r"[\w-]{32}", re.ASCII)

# `updated` may lag by this many seconds, which spares most answers a second write.
LAG = 300
EXPIRY_BATCH = 500


class NotFound(InputError):
    """No such record. It may have been deleted, or have expired."""


@dataclass(frozen=True)
class Session:
    id: str
    domain: str
    version: str
    events: tuple[Event, ...] = ()
    request_keys: frozenset[str | None] = frozenset()
    updated: float = field(default=0, compare=False)
    reference: str | None = None  # Of its ticket, once it has been handed over.


class Sessions:
    def __init__(self, database: Database) -> None:
        self.database = database

    def create(self, domain: str, version: str, kept: bool = False) -> Session:
        """The id is the only key to the session, so it is 192 random bits."""
        session = Session(secrets.token_urlsafe(24), domain, version, updated=(now := time.time()))
        self.database.execute(
            "INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?)", (session.id, domain, version, now, now, int(kept))
        )
        return session

    def get(self, session_id: str) -> Session:
        found = _SESSION_ID.fullmatch(session_id) and self.database.execute(
            "SELECT domain, version, updated, (SELECT reference FROM tickets WHERE session = sessions.id) "
            "FROM sessions WHERE id = ?",
            (session_id,),
        )
        if not found:
            raise NotFound("no such session; it may have been deleted or have expired")
        rows = self.database.execute(
            "SELECT data, request_key FROM events WHERE session = ? ORDER BY number", (session_id,)
        )
        events = map(Event.from_data, json.loads(f"[{','.join(data for data, _ in rows)}]"))
        [(domain, version, updated, reference)] = found
        return Session(
            session_id, domain, version, tuple(events), frozenset(key for _, key in rows), updated, reference
        )

    def append(self, session: Session, event: Event, request_key: str | None) -> bool:
        """Durably add an event after those in `session`. False if another write, or a deletion, got there first."""
        if (now := time.time()) > session.updated + LAG:
            self.database.execute("UPDATE sessions SET updated = ? WHERE id = ?", (now, session.id))
        return bool(
            self.database.execute(
                "INSERT INTO events SELECT id, ?, ?, ? FROM sessions WHERE id = ? "
                "ON CONFLICT DO NOTHING RETURNING number",
                (len(session.events), request_key, json.dumps(event.to_data()), session.id),
            )
        )

    def delete(self, session_id: str) -> None:
        self.database.execute("DELETE FROM sessions WHERE id = ?", (self.get(session_id).id,))
        self.database.scrub()

    def expire(self, seconds: float) -> int:
        """Delete the sessions that are not kept and have had no event for this long. Gives their number."""
        # The condition stands twice, so that PostgreSQL checks it again on a row that changes meanwhile.
        old, cutoff, count = "kept = 0 AND updated < ?", time.time() - seconds - LAG, 0
        while gone := self.database.execute(
            f"DELETE FROM sessions WHERE {old} AND id IN (SELECT id FROM sessions WHERE {old} LIMIT {EXPIRY_BATCH}) "
            "RETURNING 1",
            (cutoff, cutoff),
        ):
            count += len(gone)
            time.sleep(0.1 if len(gone) == EXPIRY_BATCH else 0)  # Other writers get their turn.
        if count:
            self.database.scrub()
        return count
