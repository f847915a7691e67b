"""A ticket in words: its title, the summary to paste elsewhere, and the exports. All come from a turn's data."""

import csv
import io
import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from diagnostician.domain.outcomes import CANNOT, DONE, FAILED, TRIED, WORKED
from diagnostician.interview.cases import Case
from diagnostician.interview.keeping import restored
from diagnostician.interview.shapes import Account, Answer, PastAnswer, TicketTurn
from diagnostician.interview.wording import symptom_words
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


def title_of(turn: Account) -> str:
    text = one_line(next(iter(reported(turn)), "") or ", ".join(symptoms(turn)))
    return text if len(text) <= TITLE_LENGTH else textwrap.wrap(text[: 2 * TITLE_LENGTH], TITLE_LENGTH - 1)[0] + "…"


def reported(turn: Account) -> list[str]:
    return [entry["text"] for entry in turn["history"] if entry["kind"] == "message"]


def symptoms(turn: Account, before_repairs: Sequence[Answer] = (), absent: bool = False) -> list[str]:
    """As they were before any repair changed them."""
    first = {answer["id"]: answer for answer in before_repairs}
    answers = (first.get(each["id"], each) for each in _answers(turn) if each["counts"] or each["id"] in first)
    return [symptom_words(each) for each in answers if each["state"] is not None and (each["state"] == "no") == absent]


def _answers(turn: Account) -> list[PastAnswer]:
    return [answer for entry in turn["history"] for answer in entry["answers"]]


def _after_repairs(turn: TicketTurn) -> list[str]:
    first = {answer["id"] for answer in turn["before_repairs"]}
    changed = (each for each in _answers(turn) if each["id"] in first and each["counts"] and each["state"] is not None)
    return [("No longer: " if each["state"] == "no" else "Now: ") + symptom_words(each) for each in changed]


def _tried(turn: Account) -> list[str]:
    return [f"{entry['text']}: {OUTCOMES[entry['outcome']]}" for entry in turn["history"] if entry["kind"] == "repair"]


def _result(ticket: Ticket, turn: Account) -> str:
    if fixes := [entry["text"] for entry in turn["history"] if entry.get("outcome") == WORKED]:
        return f"Fixed by: {', '.join(fixes)}"
    if turn["ending"] in ("escalate", "emergency"):
        return "Not fixed; escalation advised"
    return "Closed with no fix recorded" if ticket.closed else "Not fixed yet"


def _suspects(turn: TicketTurn) -> list[str]:
    if turn["verdict"] == "withheld":
        return []
    likely = [each for each in turn["causes"][:SUSPECTS] if each["probability"] >= LEAST_SUSPECT] or turn["causes"][:1]
    caveat = [turn["caveat"]["text"]] if turn["caveat"] else []
    return [f"{cause['label']} ({cause['chance']['text']})" for cause in likely] + caveat


def _note(note: Note) -> str:
    who = f"{note.author}, handing over to {note.handed_to}" if note.handed_to else note.author
    return f"{who}: {note.text}" if note.text else who


def summaries(ticket: Ticket, turn: TicketTurn, notes: Sequence[Note]) -> dict[str, str]:
    """The summary as `text` and as `markdown`."""
    sections = {
        "Reported": reported(turn),
        "Warnings": [flag["say"] for flag in turn["red_flags"]],
        "Symptoms": symptoms(turn, turn["before_repairs"]),
        "Not present": list(filter(None, ["; ".join(symptoms(turn, turn["before_repairs"], absent=True))])),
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


def csv_lines(records: Iterable[tuple[Ticket, Mapping[str, Any]]]) -> Iterator[str]:
    yield "\ufeff" + _csv_line([*COLUMNS, "cause"])  # Without the mark, Excel does not read it as UTF-8.
    for ticket, kept in records:
        turn = restored(kept)
        times = (datetime.fromtimestamp(each or 0, UTC) for each in (ticket.opened, ticket.closed))
        lists = (reported(turn), symptoms(turn, turn["before_repairs"]), _tried(turn))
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
