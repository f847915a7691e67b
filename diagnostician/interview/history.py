"""The conversation so far, as plain data."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diagnostician.domain import Domain
from diagnostician.domain.reading import Reading
from diagnostician.interview.events import Event
from diagnostician.interview.parts import answer_data, repair_data, step_text
from diagnostician.interview.replying import reply_data
from diagnostician.interview.steps import REPAIR_PREFIX, group_members
from diagnostician.interview.turn import Turn

if TYPE_CHECKING:
    from diagnostician.interview.shapes import HistoryEntry


def history_data(turn: Turn) -> list[HistoryEntry]:
    """A corrected answer shows where it was first given, and a withdrawn one is gone."""
    domain, facts = turn.domain, turn.facts
    entries: list[HistoryEntry] = []
    home: dict[str, HistoryEntry] = {}  # Finding or repair: the entry that it shows under.
    for place, event in enumerate(turn.events):
        if place and event == turn.events[place - 1]:
            continue
        if event.kind == "withdraw":
            home.pop(event.subject, None)
        elif event.kind == "message":
            entries.append(_message_data(domain, event))
            # What a later message could not overrule stays where it was said.
            taken = (
                each for each in event.answers if each.finding not in home or facts.given.get(each.finding) == each
            )
            home |= {answer.finding: entries[-1] for answer in taken}
        elif event.kind in ("answer", "correction"):
            entries.append(_question_data(domain, event.subject))
            for answer in event.answers:
                home.setdefault(answer.finding, entries[-1])
        for name in event.outcomes:
            if name in facts.outcomes and REPAIR_PREFIX + name not in home:
                entries.append(_repair_data(domain, name, facts.outcomes[name]))
                home[REPAIR_PREFIX + name] = entries[-1]
    for name, answer in facts.given.items():
        counts, stale = name in facts.counted, name in turn.assessment.snapshot.stale
        home[name]["answers"].append({**answer_data(domain, facts, answer), "counts": counts, "stale": stale})
    return [each for each in entries if each["answers"] or each["kind"] == "message" or home.get(each["id"]) is each]


def _question_data(domain: Domain, step: str) -> HistoryEntry:
    text = step_text(domain, step)
    return {"id": step, "kind": "group" if group_members(step) else "question", "text": text, "answers": []}


def _repair_data(domain: Domain, name: str, outcome: str) -> HistoryEntry:
    repair = repair_data(domain, name)
    return {
        "id": repair["id"],
        "kind": "repair",
        "text": repair["text"],
        "options": repair["options"],
        "outcome": outcome,
        "answers": [],
    }


def _message_data(domain: Domain, event: Event) -> HistoryEntry:
    reading = event.reading or Reading()
    return {
        "id": event.subject,
        "kind": "message",
        "text": event.text,
        "asked": step_text(domain, event.subject),
        "answers": [],
        "understood": event.understood,
        "unread": list(reading.unread),
        "suspected": [domain.causes[name].label for name in reading.suspected],
        "reply": reply_data(domain, reading.inquiry) if reading.inquiry else None,
    }
