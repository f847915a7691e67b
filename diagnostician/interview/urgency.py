"""How soon to get help, and what must be asked before the interview may reassure."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from diagnostician.domain import URGENCIES, RedFlag
from diagnostician.domain.answers import leaning
from diagnostician.interview.assessment import Assessment
from diagnostician.interview.facts import ruled_out
from diagnostician.interview.flags import BY_RANKING
from diagnostician.interview.questions import GROUP_SIZE, best_question_about
from diagnostician.interview.steps import Step, group_id

EMERGENCY, TODAY, SOON, SELF_CARE, NO_URGENCY = range(5)

# The chance of some cause that is at least this urgent, from which a conclusion calls for it.
LIKELY_ENOUGH = (0.10, 0.30, 0.50)
CLEAR_EARLY = 0.5  # Before the conclusion, only what is likelier than not is worth raising the alarm for.
NOT_RULED_OUT = 0.004  # An emergency that stays this likely calls for help today.
PLAUSIBLE_DANGER = 0.0004
WORTH_RULING_OUT = 0.0004  # Bits about the danger.
MOST_QUESTIONS = 25  # After so many, only red flags prolong the interview.


class Triage:
    def __init__(self, assessment: Assessment) -> None:
        self.assessment, self.facts, self.domain = assessment, assessment.facts, assessment.domain
        flags = sorted(self.domain.red_flags.values(), key=_level)
        self.fired = [flag for flag in flags if flag.id in self.facts.raised or flag.fires(self.facts.states)]
        # The latest message's first.
        self.resembled = list(dict.fromkeys(name for each in self.facts.readings[::-1] for name in each.dangers))
        self._screened = assessment.arrays.danger_signs if self._lacks_words() else []
        self.unsettled = [
            flag for flag in flags if self._is_relevant(flag) and self._may_fire(flag) and flag not in self.fired
        ]
        self.flagged = _level(self.fired[0]) if self.fired else NO_URGENCY

    @cached_property
    def at_least(self) -> list[float]:
        """For each urgency down to SOON, the chance of a cause that is at least so urgent.

        How a message was worded may raise it, and never lowers what the answers call for.
        """
        assessment = self.assessment
        weighings = {id(each): each for each in (assessment.chances, assessment.by_answers)}.values()
        sets = (np.flatnonzero(assessment.arrays.urgencies <= level) for level in (EMERGENCY, TODAY, SOON))
        return [max(assessment.chance_of_any(causes, each) for each in weighings) for causes in sets]

    def _lacks_words(self) -> bool:
        """Whether something was said that no answer stands for."""
        return any(
            each.unread
            or (each.suggestions and not any(self.facts.states.get(a.finding) == a.state for a in each.suggestions))
            for each in self.facts.readings
        )

    @cached_property
    def danger(self) -> float:
        """The chance of an emergency that would account for a complaint."""
        dangerous = np.flatnonzero(self.assessment.arrays.urgencies == EMERGENCY)
        return self.assessment.chance_of_any(dangerous, self.assessment.focus) if len(dangerous) else 0.0

    @property
    def raises_alarm(self) -> bool:
        """Whether an emergency has fired that the user has not already chosen to go on from."""
        return any(_level(flag) == EMERGENCY and flag.id not in self.facts.went_on_from for flag in self.fired)

    def _is_relevant(self, flag: RedFlag) -> bool:
        states, arrays = self.facts.states, self.assessment.arrays
        if flag.check_with is None or flag.id in self.resembled or flag.id in self._screened:
            return True
        return any(
            name in states and (states[name] == "yes" or arrays.is_complaint(name, states[name]))
            for name in flag.check_with
        )

    def _may_hold(self, name: str, states: Sequence[str]) -> bool:
        given = self.facts.given.get(name)  # A follow-up's "no" does not count while its parent is unknown.
        state = self.facts.states.get(name) or (given and leaning(self.domain.variables[name], given))
        return state in (None, *states) and not ruled_out(self.domain, name, self.facts.counted)

    def _may_fire(self, flag: RedFlag) -> bool:
        return all(self._may_hold(*each) for each in flag.when.items()) and (
            not flag.any or any(self._may_hold(*each) for each in flag.any.items())
        )

    @cached_property
    def has_complaint(self) -> bool:
        return any(self.assessment.arrays.is_complaint(*each) for each in self.facts.states.items())

    @cached_property
    def level(self) -> int:
        """What a conclusion would call for now."""
        likely = [level for level, enough in enumerate(LIKELY_ENOUGH) if self.at_least[level] >= enough]
        if self.danger >= NOT_RULED_OUT and TODAY in self.assessment.arrays.urgencies:
            likely.append(TODAY)
        leader = int(self.assessment.arrays.urgencies[self.assessment.ranking[0]])
        if not self.has_complaint:  # The priors alone neither raise the alarm nor reassure.
            return min(self.flagged, NO_URGENCY if leader == NO_URGENCY else SOON)
        return min(
            self.flagged, *likely, leader if self.assessment.arrays.combination.one_at_most else max(leader, SELF_CARE)
        )

    def urgency(self, concluded: bool, doubtful: bool) -> str | None:
        """`doubtful` says that the ranking cannot be trusted, which rules out reassurance."""
        if not concluded:
            clear = [
                level for level in (EMERGENCY, TODAY) if self.has_complaint and self.at_least[level] >= CLEAR_EARLY
            ]
            level = min([self.flagged, *clear])
        elif self.level in (SOON, SELF_CARE) and (doubtful or self.unsettled or self.facts.misunderstood):
            level = TODAY if self.has_complaint and self.danger >= PLAUSIBLE_DANGER else SOON
        else:
            level = self.level
        return (*URGENCIES, None)[EMERGENCY if BY_RANKING in self.facts.raised else level]

    def red_flag_question(self) -> Step | None:
        """What would settle the relevant red flags that are more urgent than the present level."""
        return self._question_for(
            name for flag in self.unsettled if _level(flag) < self.level for name in self._to_ask(flag)
        )

    def resembled_question(self) -> Step | None:
        """What would settle the red flags whose examples a message resembles."""
        flags = (self.domain.red_flags[name] for name in self.resembled)
        return self._question_for(name for flag in flags if flag in self.unsettled for name in self._signs_to_ask(flag))

    def _signs_to_ask(self, flag: RedFlag) -> list[str]:
        """The signs themselves, without the questions that lead up to them, so that one tick can raise the alarm."""
        facts, findings = self.facts, self.domain.findings
        answered = facts.given.keys() | facts.counted.keys()
        unknown, signs = [name for name in flag.when if name not in answered], self.domain.signs_of(flag)
        names = signs if signs and signs.keys() >= flag.any.keys() else unknown[:1] or flag.any
        unasked = [name for name in names if name in findings and name not in answered and self._may_hold(name, ())]
        return [name for name in unasked if findings[name].is_yes_no] or unasked

    def _question_for(self, findings: Iterable[str]) -> Step | None:
        arrays, names = self.assessment.arrays, dict.fromkeys(findings)
        if not names:
            return None
        ticks = [name for name in names if self.domain.findings[name].is_yes_no and "|" not in name][:GROUP_SIZE]
        if len(ticks) > 1:
            return Step(group_id(ticks), kind="group", safety=True)
        return self.assessment.question(arrays.number[next(iter(ticks or names))], safety=True)

    def _to_ask(self, flag: RedFlag) -> list[str]:
        """One "no" clears the conditions of `when`, so they go one at a time. Those of `any` go together."""
        if flag.id in self._screened and (signs := self._signs_to_ask(flag)):
            return signs
        required = [each for name in flag.when for each in self._way_to(name)]
        return required[:1] or [each for name in flag.any for each in self._way_to(name)[:1]]

    def _way_to(self, name: str) -> list[str]:
        """The finding if it can be asked now, or else the open questions that it follows up."""
        found, seen, waiting = [], set(), [name]
        while waiting:
            number = self.assessment.arrays.number.get(name := waiting.pop())
            is_over = name in self.facts.counted or name in seen
            seen.add(name)
            if number is None or is_over or ruled_out(self.domain, name, self.facts.counted):
                continue
            if self.assessment.open[number]:
                found.append(name)
            else:
                waiting += reversed(list(self.domain.findings[name].after))
        return found

    def danger_question(self, least: float = PLAUSIBLE_DANGER) -> Step | None:
        """A question that would rule an emergency in or out, while one is plausible and not yet likely."""
        danger = self.danger
        if self.flagged == EMERGENCY or not least <= danger < CLEAR_EARLY or self.facts.asked >= MOST_QUESTIONS:
            return None
        dangerous = np.flatnonzero(self.assessment.arrays.urgencies == EMERGENCY)
        step = best_question_about(self.assessment, dangerous)
        return step._replace(safety=True) if step and step.gain >= max(WORTH_RULING_OUT, danger / 4) else None


def _level(flag: RedFlag) -> int:
    return URGENCIES.index(flag.urgency)
