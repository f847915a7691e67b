"""`check` and `evaluate` for a draft, and a conversation as a saved case."""

from collections.abc import Sequence

from diagnostician.api import Model
from diagnostician.authoring.draft import Data, Draft
from diagnostician.errors import FileError, InputError, Problem
from diagnostician.interview import Event
from diagnostician.interview.cases import Case
from diagnostician.interview.review import review
from diagnostician.learning.evaluating.interviews import Setup, interview_cases
from diagnostician.learning.evaluating.metrics import headlines, summarise
from diagnostician.learning.evaluating.report import html_report
from diagnostician.learning.evaluating.saved_cases import misses_of, replay
from diagnostician.learning.evaluating.simulate import simulate

MOST_CASES = 1000
MOST_WARNINGS = 200
EVALUATED_CASES = 100
METHODS = {
    "simulated": "Cases made up from the draft's own numbers. They test the questions, and not the numbers. "
    "Every cause is made equally common, so rare ones weigh more than they will in use.",
    "saved": "The draft's saved cases.",
    "confirmed": "The latest cases that operators confirmed.",
}


def errors_in(draft: Draft) -> list[Problem]:
    """What can be found at once, as the author types."""
    if draft.problems:
        return draft.problems
    try:
        draft.saved_cases()
    except FileError as error:
        return error.problems
    return list(draft.model.domain.ambiguities)


def check(draft: Draft) -> Data:
    errors, warnings, outcomes = list(errors_in(draft)), [], []
    try:
        if not errors:
            if len(cases := draft.saved_cases()) > MOST_CASES:
                raise InputError(f"the studio runs at most {MOST_CASES:,} saved cases; remove some")
            draft.model.turn()
            warnings, outcomes = review(draft.model), replay(draft.model, cases)
    except InputError as error:
        errors.append(Problem(draft.source.files[0][0], 0, str(error)))
    failed, known = misses_of(outcomes)
    errors += failed
    lists = {"errors": errors, "warnings": warnings[:MOST_WARNINGS], "known_misses": known}
    counts = {"ok": not errors, "cases": len(outcomes), "passed": len(outcomes) - len(failed) - len(known)}
    return counts | {key: [problem._asdict() for problem in problems] for key, problems in lists.items()}


def evaluation(draft: Draft, kind: str, confirmed: Sequence[Case]) -> Data:
    """Interviews a limited number of cases, in this process."""
    cases, unlisted = list(confirmed), None
    if kind == "simulated":
        cases = simulate(draft.model, EVALUATED_CASES)
    elif kind == "saved" and (saved := draft.saved_cases()):
        cases, unlisted = [each.case for each in saved if each.case.causes], saved[0].unlisted
    if not cases:
        raise InputError(f"there are no {kind} cases yet")
    summary = summarise(list(interview_cases(draft.model, cases[-EVALUATED_CASES:], Setup(unlisted))))
    report = html_report(draft.model.domain.title, METHODS[kind], summary)
    causes = draft.model.domain.causes
    return {
        "method": METHODS[kind],
        "figures": headlines(summary),
        "confused": [
            pair | {key: causes[pair[key]].label for key in ("cause", "taken_for") if pair[key] in causes}
            for pair in summary["confused"][:8]
        ],
        "report": report,
    }


def case_of(model: Model, events: Sequence[Event], name: str, cause: str) -> Data:
    """The conversation, expecting `cause` or else the cause that it ranks first."""
    turn = model.turn(events)
    answers = {finding: state for finding, state in turn.answers.items() if state}
    if not answers:
        raise InputError("answer at least one question in the chat first")
    opening = events[0] if events[0].kind == "message" else Event("message")
    volunteered = {each.finding for event in events if event.kind == "message" for each in event.answers}
    from_text = {each.finding for each in opening.answers if answers.get(each.finding) == each.state}
    expected = model.domain.cause(cause).id if cause else turn.causes[0].id
    case = {
        "name": name.strip() or model.domain.causes[expected].label,
        "text": opening.text if len(from_text) == len(opening.answers) else "",
        "told": {finding: state for finding, state in answers.items() if finding in volunteered},
        "answers": {finding: state for finding, state in answers.items() if finding not in volunteered},
        "cause": expected,
        "top": "1",
    }
    return {key: value for key, value in case.items() if value}
