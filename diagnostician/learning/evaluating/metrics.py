"""What a set of interviews shows. docs/evaluating.md defines each figure."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from diagnostician.domain import URGENCIES
from diagnostician.learning.evaluating.interviews import Result

BINS = 10
CONFUSED_PAIRS = 10


def wilson(successes: int, count: int) -> list[float]:
    """The 95% interval of a share."""
    z, share = 1.96, successes / count
    centre, spread = share + z**2 / (2 * count), z * math.sqrt(share * (1 - share) / count + z**2 / (4 * count**2))
    return [max(0.0, (centre - spread) / (1 + z**2 / count)), min(1.0, (centre + spread) / (1 + z**2 / count))]


def summarise(results: Sequence[Result]) -> dict[str, Any]:
    """Plain data, from at least one result."""
    steps = np.array([len(result.ranks) - 1 for result in results])
    # (cases, steps). An interview that has ended keeps its last ranking.
    ranks = np.array([np.pad(result.ranks, (0, steps.max() + 1 - len(result.ranks)), "edge") for result in results])
    right, confidence = ranks[:, -1] == 1, np.array([result.confidence for result in results])
    bins = [
        {"cases": len(part), "confidence": float(confidence[part].mean()), "accuracy": float(right[part].mean())}
        for part in np.array_split(np.argsort(confidence, kind="stable"), min(BINS, len(results)))
    ]
    missed = Counter(
        (" + ".join(each.case.causes), each.leader) for each in results if each.leader not in each.case.causes
    )
    margin = 1.96 * float(steps.std()) / math.sqrt(len(results))
    return {
        "cases": len(results),
        "top1": float(right.mean()),
        "top3": float((ranks[:, -1] <= 3).mean()),
        "questions": float(steps.mean()),
        "intervals": {
            "top1": wilson(int(right.sum()), len(results)),
            "top3": wilson(int((ranks[:, -1] <= 3).sum()), len(results)),
            "questions": [float(steps.mean()) - margin, float(steps.mean()) + margin],
        },
        "findings_asked": float(np.mean([result.ticks for result in results])),
        "brier": float(np.mean([result.brier for result in results])),
        "calibration_error": sum(each["cases"] * abs(each["confidence"] - each["accuracy"]) for each in bins)
        / len(results),
        "calibration": bins,
        "curve": [
            {"questions": number, "top1": float((column == 1).mean()), "top3": float((column <= 3).mean())}
            for number, column in enumerate(ranks.T)
        ],
        "confused": [
            {"cause": cause, "taken_for": other, "cases": count}
            for (cause, other), count in missed.most_common(CONFUSED_PAIRS)
        ],
        "poor_fit": float(np.mean([not result.fits for result in results])),
        "urgency": _urgency(results),
        "ignored_answers": sum(result.ignored for result in results),
    }


def _urgency(results: Sequence[Result]) -> dict[str, Any] | None:
    counts = Counter((result.case.urgency, result.urgency or "none") for result in results if result.case.urgency)
    if not counts:
        return None
    table = {true: {given: counts[true, given] for given in (*URGENCIES, "none")} for true in URGENCIES}

    def share(true: str, given: Sequence[str]) -> float | None:
        total = sum(table[true].values())
        return sum(table[true][each] for each in given) / total if total else None

    return {
        "right": sum(table[level][level] for level in URGENCIES) / counts.total(),
        "emergencies_missed": share("emergency", ("soon", "self_care", "none")),
        "self_care_kept": share("self_care", ("self_care",)),
        "table": table,
    }


def headlines(summary: dict[str, Any]) -> list[tuple[str, str]]:
    """The main figures, as (name, value) in words."""
    spans = summary["intervals"]
    lines = [
        ("Cases", f"{summary['cases']:,}"),
        ("True cause first", "{:.1%} (95% interval {:.1%} to {:.1%})".format(summary["top1"], *spans["top1"])),
        ("In the top three", "{:.1%} ({:.1%} to {:.1%})".format(summary["top3"], *spans["top3"])),
        ("Questions", "{:.2f} ({:.2f} to {:.2f})".format(summary["questions"], *spans["questions"])),
        ("Findings asked about", f"{summary['findings_asked']:.1f}"),
        ("Calibration error", f"{summary['calibration_error']:.3f}"),
        ("Brier score", f"{summary['brier']:.3f}"),
    ]
    words = {
        "right": "Urgency right",
        "emergencies_missed": "Emergencies told to wait",
        "self_care_kept": "Self-care kept",
    }
    urgency = summary["urgency"] or {}
    return lines + [(name, f"{urgency[key]:.1%}") for key, name in words.items() if urgency.get(key) is not None]
