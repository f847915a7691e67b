"""A ticket in words: its title, the summary to paste elsewhere, and the exports. All come from a turn's data."""

import csv
import io
import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from diagnostician.domain.outcomes import CANNOT, DONE, FAILED, TRIED, WORKED
from diagnostician.interview.cases import Case
from diagnostician.interview.parts import Data
from diagnostician.store.tickets import Note, Ticket

TITLE_LENGTH = 160
SUSPECTS, LEAST_SUSPECT = 3, 0.05
SOMETHING_ELSE = "Something else"
OUTCOMES = {WORKED: "worked", FAILED: "did not work", TRIED: "already tried", CANNOT: "not possible", DONE: "done"}
COLUMNS = ("ticket", "reference", "opened", "closed", "owner", "reported", "symptoms", "tried", "result", "steps")

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&$@]|^[#+=-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=//)")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# A spreadsheet that splits on semicolons or tabs starts a new cell after one, whatever the quotes say.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")


def printable(text: str) -> str:
    """Without the characters that drive a terminal, or that a database refuses."""
    return _CONTROL.sub("", text).strip()


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def title_of(turn: Data) -> str:
    text = one_line(next(iter(reported(turn)), "") or ", ".join(symptoms(turn)))
    return text if len(text) <= TITLE_LENGTH else textwrap.wrap(text[: 2 * TITLE_LENGTH], TITLE_LENGTH - 1)[0] + "…"


def reported(turn: Data) -> list[str]:
    return [entry["text"] for entry in turn["history"] if entry["kind"] == "message"]


def symptoms(turn: Data, absent: bool = False) -> list[str]:
    """As they were before any repair changed them."""
    first = _before_repairs(turn)
    answers = (first.get(each["id"], each) for each in _answers(turn) if each["counts"] or each["id"] in first)
    return [_symptom(each) for each in answers if each["state"] is not None and (each["state"] == "no") == absent]


def _answers(turn: Data) -> list[Data]:
    return [answer for entry in turn["history"] for answer in entry["answers"]]


def _before_repairs(turn: Data) -> dict[str, Data]:
    return {answer["id"]: answer for answer in turn.get("before_repairs", ())}


def _after_repairs(turn: Data) -> list[str]:
    first = _before_repairs(turn)
    changed = (each for each in _answers(turn) if each["id"] in first and each["counts"] and each["state"] is not None)
    return [("No longer: " if each["state"] == "no" else "Now: ") + _symptom(each) for each in changed]


def _symptom(answer: Data) -> str:
    text = answer["label"]
    if answer["value"] is not None:
        text += ": " + (answer.get("said") or f"{answer['value']:g} {answer['unit']}".rstrip())
    elif answer["state"] not in ("yes", "no"):
        text += f": {answer['state_label']}"
    return str(text + (f" ({answer['certainty']:.0%} sure)" if answer["certainty"] < 1 else ""))


def _tried(turn: Data) -> list[str]:
    return [f"{entry['text']}: {OUTCOMES[entry['outcome']]}" for entry in turn["history"] if entry["kind"] == "repair"]


def _result(ticket: Ticket, turn: Data) -> str:
    if fixes := [entry["text"] for entry in turn["history"] if entry.get("outcome") == WORKED]:
        return f"Fixed by: {', '.join(fixes)}"
    if turn["ending"] in ("escalate", "emergency"):
        return "Not fixed; escalation advised"
    return "Closed with no fix recorded" if ticket.closed else "Not fixed yet"


def _suspects(turn: Data) -> list[str]:
    if turn.get("verdict") == "withheld":  # A ticket that was closed by release 0.1.0 has no verdict.
        return []
    likely = [each for each in turn["causes"][:SUSPECTS] if each["probability"] >= LEAST_SUSPECT] or turn["causes"][:1]
    return [f"{cause['label']} ({_percent(cause['probability'])})" for cause in likely]


def _percent(probability: float) -> str:
    return "over 99%" if probability > 0.99 else "under 1%" if probability < 0.01 else f"{probability:.0%}"


def _note(note: Note) -> str:
    who = f"{note.author}, handing over to {note.handed_to}" if note.handed_to else note.author
    return f"{who}: {note.text}" if note.text else who


def summaries(ticket: Ticket, turn: Data, notes: Sequence[Note]) -> dict[str, str]:
    """The summary as `text` and as `markdown`."""
    sections = {
        "Reported": reported(turn),
        "Warnings": [flag["say"] for flag in turn["red_flags"]],
        "Symptoms": symptoms(turn),
        "Not present": list(filter(None, ["; ".join(symptoms(turn, absent=True))])),
        "Tried": _tried(turn),
        "After a repair": _after_repairs(turn),
        "Result": [_result(ticket, turn)],
        "Confirmed cause": (list(ticket.causes.values()) or [SOMETHING_ELSE]) if ticket.closed else [],
        "Suspected causes": _suspects(turn),
        "Notes": list(map(_note, notes)),
    }
    text, markdown = [f"Ticket {ticket.reference}"], [f"## Ticket {_escaped(ticket.reference)}"]
    for heading, items in sections.items():
        if lines := list(map(one_line, items)):
            text += ["", f"{heading}:", *(f"- {line}" for line in lines)]
            markdown += ["", f"**{heading}**", "", *(f"- {_escaped(line)}" for line in lines)]
    return {"text": "\n".join(text) + "\n", "markdown": "\n".join(markdown) + "\n"}


def _escaped(line: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", line)


def csv_lines(records: Iterable[tuple[Ticket, Data]]) -> Iterator[str]:
    yield "\ufeff" + _csv_line([*COLUMNS, "cause"])  # Without the mark, Excel does not read it as UTF-8.
    for ticket, turn in records:
        times = (datetime.fromtimestamp(each or 0, UTC) for each in (ticket.opened, ticket.closed))
        lists = (reported(turn), symptoms(turn), _tried(turn))
        yield _csv_line(
            [
                ticket.number,
                ticket.reference,
                *(each.isoformat(timespec="seconds") for each in times),
                ticket.owner,
                *map(" | ".join, lists),
                _result(ticket, turn),
                ticket.steps,
                " | ".join(ticket.causes.values()) or SOMETHING_ELSE,
            ]
        )


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(_FORMULA.sub(r"\1'", one_line(str(cell))) for cell in cells)
    return line.getvalue()


def case_line(case: Case) -> str:
    cause = case.causes[0] if len(case.causes) == 1 else case.causes
    return json.dumps({"name": case.name, "cause": cause, "told": case.told, "answers": case.answers}) + "\n"
