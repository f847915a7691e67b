"""What the chat says to a question that is asked back. All but the opening words are the domain's own."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from diagnostician.domain import Domain, Variable
from diagnostician.domain.notation import wordings
from diagnostician.domain.reading import Inquiry
from diagnostician.interview.steps import REPAIR_PREFIX, group_members

if TYPE_CHECKING:
    from diagnostician.interview.shapes import Reply

OTHER_WORDINGS = 3
LEADS = {
    "meaning": "This is what is meant:",
    "why": "It helps to judge these:",
    "cause": "This is what I know of it:",
    "could_be": "I cannot tell yet, so I will ask about it.",
    "urgent": "The advice above stands. Do not wait for this chat.",
    "more": "Please tell me what it is.",
    "outcome": "Once you have tried it, tell me: has the problem gone?",
    "other": "I cannot answer that. I can say what a question means, why I ask it, and what a cause is.",
}


def reply_data(domain: Domain, inquiry: Inquiry) -> Reply:
    if inquiry.kind == "meaning":
        lines = [line for step in inquiry.subjects for line in _meaning_of_step(domain, step)]
    else:
        causes = [domain.causes[name] for name in inquiry.subjects]
        lines = [each.label if inquiry.kind == "why" else _headed(each.label, each.about) for each in causes]
    kind = "other" if inquiry.subjects and not lines else inquiry.kind
    return {"kind": kind, "lead": LEADS[kind], "lines": lines}


def _meaning_of_step(domain: Domain, step: str) -> list[str]:
    if step.startswith(REPAIR_PREFIX) and (repair := domain.repairs.get(step.removeprefix(REPAIR_PREFIX))):
        return list(repair.steps)
    findings = [domain.variables[name] for name in group_members(step) or [step] if name in domain.variables]
    return [_headed(each.label, _meaning_of(each)) for each in findings]


def _meaning_of(finding: Variable) -> str:
    """Its help and its ranges. Without either, its question and how other people put it."""
    span = finding.ranges.get("yes") if finding.is_yes_no else None
    words = [finding.about, finding.help, f"({_span(*span)} {finding.unit})" if span else ""]
    if not any(words):
        others = finding.examples or [wordings(each)[0] for each in finding.also if not finding.ranges]
        words = [finding.question, ", ".join(f"“{each}”" for each in others[:OTHER_WORDINGS])]
    return " ".join(filter(None, words))


def _span(low: float, high: float) -> str:
    return f"≥ {low:g}" if high == math.inf else f"< {high:g}" if low == -math.inf else f"{low:g}–{high:g}"


def _headed(label: str, words: str) -> str:
    return f"{label}: {words}" if words else label
