"""Probabilities as an author would write them."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any

from diagnostician.domain import YES_NO
from diagnostician.network import Floats

DIGITS = 4


def plain(number: float, digits: int = DIGITS) -> str:
    """To so many significant digits, or to a whole number if that is finer."""
    return f"{Decimal(f'{number:.{digits}g}'):f}" if abs(number) < 10**digits else str(round(number))


def percentages(row: Floats, digits: int = DIGITS) -> list[str]:
    """Rounded, and yet summing to exactly 100%: the largest takes what the others leave."""
    shares = [Decimal(f"{round(100 * chance, 9):.{digits}g}") for chance in row.tolist()]
    largest = int(row.argmax())
    shares[largest] += 100 - sum(shares)
    return [f"{share.normalize():f}%" for share in shares]


def short_row(row: Floats, states: Sequence[str], digits: int = DIGITS) -> str | dict[str, str]:
    """The chance of "yes", or a mapping by state."""
    by_state = dict(zip(states, percentages(row, digits), strict=True))
    return by_state["yes"] if set(states) == set(YES_NO) else by_state


def nested(table: Floats, levels: Sequence[Sequence[str]], end: Callable[[Any], Any]) -> Any:
    """One mapping per level of states, ending in `end` of what is left of the table."""
    if not levels:
        return end(table)
    return {state: nested(part, levels[1:], end) for state, part in zip(levels[0], table, strict=True)}
