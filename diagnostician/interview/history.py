"""The conversation so far, as plain data."""

from diagnostician.domain import Domain
from diagnostician.domain.reading import Reading
from diagnostician.interview.events import Event
from diagnostician.interview.parts import Data, answer_data, repair_data, step_text
from diagnostician.interview.replying import reply_data
from diagnostician.interview.steps import REPAIR_PREFIX, group_members
from diagnostician.interview.turn import Turn


def history_data(turn: Turn) -> list[Data]:
    """A corrected answer shows where it was first given, and a withdrawn one is gone."""
    domain, facts = turn.domain, turn.facts
    entries: list[Data] = []
    home: dict[str, Data] = {}  # Finding or repair: the entry that it shows under.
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
            kind = "group" if group_members(event.subject) else "question"
            entries.append({"id": event.subject, "kind": kind, "text": step_text(domain, event.subject), "answers": []})
            for answer in event.answers:
                home.setdefault(answer.finding, entries[-1])
        for name in event.outcomes:
            if name in facts.outcomes and REPAIR_PREFIX + name not in home:
                repair = {key: repair_data(domain, name)[key] for key in ("id", "kind", "text", "options")}
                entries.append(repair | {"outcome": facts.outcomes[name], "answers": []})
                home[repair["id"]] = entries[-1]
    for name, answer in facts.given.items():
        marks = {"counts": name in facts.counted, "stale": name in turn.assessment.snapshot.stale}
        home[name]["answers"].append(answer_data(domain, facts, answer) | marks)
    return [each for each in entries if each["answers"] or each["kind"] == "message" or home.get(each["id"]) is each]


def _message_data(domain: Domain, event: Event) -> Data:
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
        "reply": reading.inquiry and reply_data(domain, reading.inquiry),
    }
