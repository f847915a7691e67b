"""A domain's saved cases: reading NAME.cases.yaml, and replaying each through the real interview."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from diagnostician.domain import URGENCIES
from diagnostician.domain.document import read_yaml
from diagnostician.domain.entry import Entry
from diagnostician.errors import FileError, InputError, Problem
from diagnostician.interview import Interview
from diagnostician.interview.cases import Case, diagnose

CASE_KEYS = ("name", "text", "told", "answers", "unlisted", "cause", "top", "urgency", "red_flag", "known_miss")


@dataclass(frozen=True)
class SavedCase:
    case: Case
    place: tuple[str, int]
    unlisted: str | None
    top: int
    red_flag: str
    known_miss: str


@dataclass(frozen=True)
class Outcome:
    saved: SavedCase
    rank: int | None  # The worst place among the expected causes, counting from 1.
    urgency: str | None
    steps: int
    misses: tuple[str, ...]

    @property
    def problem(self) -> Problem:
        return Problem(*self.saved.place, f"case '{self.saved.case.name}': {'; '.join(self.misses)}")


def cases_path(model: Path) -> Path:
    """Where the saved cases of the model at this path lie."""
    return model.resolve().with_name(f"{model.resolve().name if model.is_dir() else model.stem}.cases.yaml")


def read_saved_cases(interview: Interview, data: bytes | str, file: str) -> list[SavedCase]:
    """Raises FileError with every mistake. Former names of causes and findings are understood."""
    document = read_yaml(data, file)
    root = Entry(document, "", (file, 1), list(document.problems or ())).allow(("labelled_by", "unlisted", "cases"))
    listed = document.get("cases") or []
    if not isinstance(listed, list) or not all(isinstance(each, dict) and each for each in listed):
        root.error("cases", "expected a list of cases, each starting with '- name:'")
        listed = []
    saved = []
    for number, each in enumerate(listed, 1):
        entry = Entry(each, f"case {number}", next(iter(each.places.values())), root.problems).allow(CASE_KEYS)
        saved.append(_read_case(interview, entry, root.text("unlisted")))
    if root.problems:
        raise FileError(root.problems)
    return saved


def _read_case(interview: Interview, entry: Entry, unlisted: str) -> SavedCase:
    domain, causes, red_flag = interview.domain, [], entry.text("red_flag")
    for name in entry.texts("cause"):
        try:
            causes.append(domain.cause(name).id)
        except InputError as error:
            entry.error("cause", str(error))
    if not any(entry.data.get(key) for key in ("cause", "urgency", "red_flag")):
        entry.error(None, "the case expects nothing; add 'cause', 'urgency' or 'red_flag'")
    if red_flag:
        entry.known("red_flag", red_flag, domain.red_flags, "red flag")
    told, answers = (_read_answers(interview, entry.child(key)) for key in ("told", "answers"))
    name = entry.text("name") or entry.text("text")[:50] or entry.path
    case = Case(tuple(causes), told, answers, entry.text("text"), entry.choice("urgency", URGENCIES), name)
    top = int(entry.number("top", 3, 1))
    return SavedCase(
        case, entry.place, entry.text("unlisted", unlisted) or None, top, red_flag, entry.text("known_miss")
    )


def _read_answers(interview: Interview, entry: Entry) -> dict[str, str]:
    answers: dict[str, str] = {}
    for name in entry:
        try:
            given = interview.answer(name, entry.text(name)).answers
        except InputError as error:
            entry.error(name, str(error))
        else:
            answers |= {answer.finding: answer.state for answer in given if answer.state}
    return answers


def replay(interview: Interview, cases: Iterable[SavedCase]) -> list[Outcome]:
    return [_replay(interview, saved) for saved in cases]


def misses_of(outcomes: Iterable[Outcome]) -> tuple[list[Problem], list[Problem]]:
    """The misses that fail a check, and those marked `known_miss`."""
    missed = [outcome for outcome in outcomes if outcome.misses]
    errors = [outcome.problem for outcome in missed if not outcome.saved.known_miss]
    return errors, [outcome.problem for outcome in missed if outcome.saved.known_miss]


def _replay(interview: Interview, saved: SavedCase) -> Outcome:
    case = saved.case
    *_, turn = diagnose(interview, case, saved.unlisted)
    places = {cause.id: place for place, cause in enumerate(turn.causes, 1)}
    misses = [
        f"{name} is in place {places[name]}, behind {turn.causes[0].id}"
        for name in case.causes
        if places[name] > saved.top
    ]
    if case.urgency and turn.urgency != case.urgency:
        misses.append(f"the urgency is {turn.urgency or 'not given'}, not {case.urgency}")
    if saved.red_flag and all(flag.id != saved.red_flag for flag in turn.triage.fired):
        misses.append(f"the red flag {saved.red_flag} did not fire")
    rank = max((places[name] for name in case.causes), default=None)
    return Outcome(saved, rank, turn.urgency, turn.facts.asked + len(turn.facts.outcomes), tuple(misses))
