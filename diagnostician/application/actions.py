"""What a user or an operator can do in a conversation. Each gives the way to make its event, for `Service.record`."""

from collections.abc import Callable
from typing import Any

from diagnostician.api import Model
from diagnostician.interview import Event
from diagnostician.store import Session

MakeEvent = Callable[[Model, Session], Event]

SHORT_REPLY = 20  # Characters.


def answer(finding: str, state: object, certainty: float | None, correction: bool) -> MakeEvent:
    given: Any = state if certainty in (None, 1) else (state, certainty)
    return lambda model, session: (model.correction if correction else model.answer)(finding, given)


def withdraw(finding: str) -> MakeEvent:
    return lambda model, session: model.withdrawal(finding)


def say(text: str, step: str | None) -> MakeEvent:
    """`step` is the one that the writer saw. None means the present one."""

    def read(model: Model, session: Session) -> Event:
        last = session.events[-1] if session.events else Event("stop")
        # A retry. Only a short reply such as "no" is meant twice running, and then to another question.
        same_step = len(text) > SHORT_REPLY if step is None else last.subject == step
        if (last.kind, last.text) == ("message", text) and same_step:
            return last
        if step is not None:
            return model.message(text, step, session.events)
        present = model.turn(session.events).question
        return model.message(text, present.id if present else "", session.events)

    return read


def set_status(status: str) -> MakeEvent:
    return lambda model, session: Event("stop" if status == "concluded" else "go_on")


def pursue(cause: str | None) -> MakeEvent:
    return lambda model, session: model.pursuit(cause)
