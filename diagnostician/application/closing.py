"""What a ticket keeps of its session when it closes."""

from collections.abc import Sequence

from diagnostician.api import Model
from diagnostician.domain import Answer
from diagnostician.domain.answers import leaning
from diagnostician.domain.outcomes import DONE, FAILED, WORKED
from diagnostician.interview import Event, keeping, shapes
from diagnostician.interview.facts import apply_follow_ups, fold
from diagnostician.interview.parts import answer_data
from diagnostician.store.tickets import Closing


def before_repairs(model: Model, events: Sequence[Event]) -> list[shapes.Answer]:
    """The first answers about findings that were seen to differ after a repair. A corrected mistake is not one."""
    domain, facts = model.domain, fold(model.domain, events)
    first: dict[str, Answer] = {}
    for given in facts.before.values():
        first = apply_follow_ups(domain, given)[0] | first
    return [
        answer_data(domain, facts, answer)
        for name, answer in first.items()
        if name in facts.given and leaning(domain.variables[name], answer) not in (None, facts.states.get(name))
    ]


def closing_of(model: Model, events: Sequence[Event], turn: shapes.Turn, confirmed: Sequence[str]) -> Closing:
    """`turn` is the data of the turn after `events`. No confirmed cause means "something else"."""
    domain, facts = model.domain, fold(model.domain, events)
    causes = {cause.id: cause.label for cause in map(domain.cause, confirmed)}
    fixes = [name for name, outcome in facts.outcomes.items() if outcome == WORKED]

    # A repair that works gives the cause away, so the ranking is judged on what was known before it.
    worked = {(name, WORKED) for name in fixes}
    known = next((place for place, each in enumerate(events) if worked & each.outcomes.items()), len(events))
    first = model.turn(events[:known]).top(1)

    # A case describes the fault, so it takes nothing that was seen after a repair that may have removed it.
    curing = (name for name in facts.before if name in fixes or causes.keys() & domain.repairs[name].fixes.keys())
    given = facts.before.get(next(curing, ""), facts.given)
    volunteered = {answer for event in events if event.kind == "message" for answer in event.answers}
    told: dict[str, str] = {}
    answers: dict[str, str] = {}
    for name, answer in given.items():
        if (state := leaning(domain.variables[name], answer)) is not None:
            (told if answer in volunteered else answers)[name] = state

    return Closing(
        causes,
        steps=facts.asked + sum(outcome in (WORKED, FAILED, DONE) for outcome in facts.outcomes.values()),
        fixed=bool(fixes),
        first_was_right=any(cause.id in causes for cause in first),
        told=told,
        answers=answers,
        turn=keeping.stored(turn, before_repairs(model, events)),
    )
