"""How a percentage and an answer are worded, for every interface. The chat page translates a phrase by its key."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING

from diagnostician.domain import PROBABLY
from diagnostician.inference import Report

if TYPE_CHECKING:
    from diagnostician.interview.shapes import Answer, Phrase, Precision

# The least error of a probability at which it loses its tenths of a percent, becomes a range, and is not shown.
WHOLE_FROM, ROUGH_FROM, UNKNOWN_FROM = 0.001, 0.025, 0.25

ENGLISH = {
    "chance": "{percent}%",
    "chance.below": "<{percent}%",
    "chance.above": ">{percent}%",
    "chance.between": "{least}–{most}%",
    "chance.unknown": "unknown",
    "caveat.rough": "These chances are only rough, and the order may be wrong.",
    "caveat.unknown": "The chances could not be worked out, so the order is only a guess.",
    "dont_know": "Don't know",
    "state.yes": "Yes",
    "state.no": "No",
    "state.present": "Present",
    "state.absent": "Absent",
    "probably.yes": "Probably",
    "probably.no": "Probably not",
    "probably.present": "Probably present",
    "probably.absent": "Probably absent",
    "probably_state": "Probably: {state}",
    "partly_sure": "{state} ({percent}% sure)",
    "measured": "{value} {unit}",
    "state_measured": "{state} ({measured})",
}


@lru_cache(maxsize=4096)
def _figure(key: str, **percents: float) -> Phrase:
    """Turns share the phrases that are cached, so nobody may change one."""
    return _phrase(key, **{name: float(percent) for name, percent in percents.items()})


def _phrase(key: str, **values: Phrase | float | str) -> Phrase:
    texts = {
        name: value["text"] if isinstance(value, dict) else value if isinstance(value, str) else f"{value:.15g}"
        for name, value in values.items()
    }
    return {"text": ENGLISH[key].format_map(texts).strip(), "key": key, "values": values}


def precision_of(error: float) -> Precision:
    return "fine" if error < ROUGH_FROM else "rough" if error < UNKNOWN_FROM else "unknown"


def caveat(error: float) -> Phrase | None:
    """What must be said beside chances that have this error."""
    precision = precision_of(error)
    return None if precision == "fine" else _phrase(f"caveat.{precision}")


def accuracy(report: Report) -> str:
    """For authors, who choose the method."""
    if warning := caveat(report.error):
        return warning["text"]
    if not report.samples:
        return "Worked out exactly."
    return f"{report.samples:,} samples, good to within {chance(max(report.error, WHOLE_FROM))['text']}."


def chance(probability: float, error: float = 0.0) -> Phrase:
    """With no more digits than the error allows. Only certainty shows as 0% or 100%."""
    if precision_of(error) != "fine":
        return _rough_range(probability, probability, error)
    digits, step = (1, 0.1) if error < WHOLE_FROM else (0, 1)
    percent = round(100 * probability, digits)
    if percent <= 0 and (probability > 0 or error > 0):
        return _figure("chance.below", percent=step)
    if percent >= 100 and (probability < 1 or error > 0):
        return _figure("chance.above", percent=100 - step)
    return _figure("chance", percent=abs(percent))


def chance_range(least: float, most: float, error: float) -> str:
    if precision_of(error) != "fine":
        return _rough_range(least, most, error)["text"]
    if least == most:
        return chance(least, error)["text"]
    low, high = chance(least, error)["text"], chance(most, error)["text"]
    return high if low == high else f"{low.removesuffix('%')}–{high}"


def _rough_range(least: float, most: float, error: float) -> Phrase:
    """In whole tens of percent, and wide enough to hold the error."""
    if precision_of(error) == "unknown":
        return _figure("chance.unknown")
    low, high = 10 * math.floor(round(10 * (least - error), 9)), 10 * math.ceil(round(10 * (most + error), 9))
    if low <= 0 and high < 100:
        return _figure("chance.below", percent=high)
    if low > 0 and high >= 100:
        return _figure("chance.above", percent=low)
    return _figure("chance.between", least=max(low, 0), most=min(high, 100))


@lru_cache(maxsize=4096)
def state_wording(state: str, label: str, certainty: float = 1) -> Phrase:
    """Default labels are translated, and an author's own are kept."""
    if ENGLISH.get(f"state.{state}", "").lower() != label.lower():
        return _hedged(_as_written(label), certainty)
    return _phrase(f"probably.{state}") if certainty == PROBABLY else _hedged(_phrase(f"state.{state}"), certainty)


def answer_wording(
    state: str | None, label: str | None, certainty: float, value: float | None, unit: str, said: str | None
) -> Phrase:
    """A number shows as it was said. Beside a "no" it must not look like the finding itself."""
    if state is None:
        return _phrase("dont_know")
    stated = state_wording(state, label or state, certainty)
    if value is None:
        return stated
    measured = _as_written(said) if said else _phrase("measured", value=_six_digits(value), unit=unit)
    return _phrase("state_measured", state=stated, measured=measured) if state == "no" else _hedged(measured, certainty)


def _hedged(state: Phrase, certainty: float) -> Phrase:
    if certainty == PROBABLY:
        return _phrase("probably_state", state=state)
    return state if certainty == 1 else _phrase("partly_sure", state=state, percent=_six_digits(100 * certainty))


def _as_written(text: str) -> Phrase:
    return {"text": text, "key": "", "values": {}}


def _six_digits(value: float) -> float:
    return float(f"{value:.6g}")


def answer_words(answer: Answer) -> str:
    return f"{answer['label']}: {answer['wording']['text']}"


def symptom_words(answer: Answer) -> str:
    """For a list whose heading tells whether they are present, so that a plain yes or no goes without saying."""
    return answer["label"] if answer["wording"]["key"] in ("state.yes", "state.no") else answer_words(answer)
