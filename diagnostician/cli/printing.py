"""A turn in words, for the terminal."""

import math
from collections.abc import Callable

from diagnostician.cli.options import say
from diagnostician.interview.parts import Data

BAR = 20
LETTERS = "abcd"  # Of the suggestions, since numbers pick a question's options.
UNLIKELY = 0.02
ENDINGS = {"fixed": "Fixed.", "escalate": "Escalating is now the cheapest way to a fix."}


def percent(probability: float, error: float = 0.0) -> str:
    """With no more digits than the error allows."""
    digits = 1 if error < 0.001 else 0
    step = 10.0 ** (-2 - digits) if error < 0.025 else 0.05 * math.ceil(error / 0.05)
    if 0 < probability < step / 2:
        return f"<{step:.{digits}%}"
    if 1 - step / 2 < probability < 1:
        return f">{1 - step:.{digits}%}"
    return f"{round(probability / step) * step:.{digits}%}"


def bar_line(label: str, probability: float, error: float) -> str:
    return f"  {percent(probability, error):>6} {'#' * round(probability * BAR):<{BAR}} {label}"


def answer_words(answer: Data) -> str:
    state = answer["state_label"] or "Don't know"
    if answer["value"] is not None:
        measured = answer["said"] or f"{answer['value']:g} {answer['unit']}".strip()
        state = f"{state} ({measured})" if answer["state"] == "no" else measured
    return f"{answer['label']}: {state}" + (f" ({answer['certainty']:.0%} sure)" if answer["certainty"] < 1 else "")


def print_alerts(turn: Data) -> None:
    if turn["advice"]:
        say(f"Urgency: {turn['advice']['label'] or turn['urgency'].replace('_', ' ')}. {turn['advice']['say']}".strip())
    for flag in turn["red_flags"]:
        say(f"! {flag['say']}")
    if turn["conflict"]:
        say(f"These cannot all be true, so they are left out: {'; '.join(map(answer_words, turn['conflict']))}")


def print_understood(turn: Data) -> None:
    """What became of the latest text."""
    message: Data = next((entry for entry in reversed(turn["history"]) if entry["kind"] == "message"), {})
    if turn["not_understood"]:
        say("Nothing in that text was understood.")
    elif turn["understood"]:
        say(f"Understood: {'; '.join(map(answer_words, turn['understood']))}")
    if turn["unread"] and not turn["not_understood"]:
        say(f"Not understood: {'; '.join(turn['unread'])}")
    if (turn["not_understood"] or turn["unread"]) and turn["if_urgent"] and turn["urgency"] != "emergency":
        say(f"If it is urgent, do not wait. {turn['if_urgent']}")
    if turn["overruled"]:
        say("The warning stays, even if this has passed. If an answer was a mistake, change it.")
    if reply := message.get("reply"):
        say("\n  ".join([reply["lead"], *reply["lines"]]))
    elif message.get("suspected"):
        say(f"You suspect: {'; '.join(message['suspected'])}")


def print_suggestions(turn: Data, how_to_take: Callable[[str, Data], str]) -> None:
    if turn["suggestions"] and turn["urgency"] != "emergency":
        say("Did you mean:")
        for letter, suggestion in zip(LETTERS, turn["suggestions"], strict=False):
            say(f"  {how_to_take(letter, suggestion)} {suggestion['label']}")


def print_ranking(turn: Data, count: int) -> None:
    if turn["verdict"] == "withheld":
        say("Get help first. Whatever is likeliest, the answers include a danger sign.")
        return
    if turn["verdict"] == "no_fit":
        say("None of these fits the answers well:")
    for cause in turn["causes"][:count]:
        say(bar_line(cause["label"], cause["probability"], turn["inference"]["error"]))
    if turn["together"]:
        labels = " and ".join(cause["label"] for cause in turn["causes"] if cause["id"] in turn["together"]["causes"])
        say(f"Together: {labels}, {percent(turn['together']['probability'], turn['inference']['error'])}")
    if advice := turn["recommendation"]:
        say(f"{advice['label']}, by expected utility. Record the choice as {advice['id']}=OPTION:")
        for option in advice["options"]:
            best = " (best)" if option["state"] == advice["best"] else ""
            say(f"  {option['expected_utility']:>8.4g}  {option['state']}: {option['label']}{best}")


def print_conclusion(turn: Data) -> None:
    if turn["ending"] in ENDINGS:
        say(f"{ENDINGS[turn['ending']]} {(turn['escalation'] or {}).get('say', '')}".strip())
    if turn["verdict"] != "leader":
        return
    if (leader := turn["causes"][0])["probability"] < UNLIKELY:
        say("No listed cause is likely.")
    else:
        chance = percent(leader["probability"], turn["inference"]["error"])
        say(f"Most likely: {leader['label']} ({chance}). {leader['about']}".strip())
        for heading, sign in (("For", 1), ("Against", -1)):
            reasons = [answer_words(each) for each in leader["reasons"] if each["weight"] * sign > 0]
            if reasons := reasons + ["how it was described"] * (leader["likeness"] * sign > 0):
                say(f"{heading}: {'; '.join(reasons)}")
        if leader["advise"]:
            for words in filter(None, (leader["advice"], leader["seek_help"])):
                say(words)


def inference_words(inference: Data) -> str:
    words = f"{inference['method']}: {inference['detail']}"
    if inference["samples"]:
        words += f" ({inference['samples']:,} samples, {inference['effective_samples']:,} effective"
        words += f", error {inference['error']:.2g})"
    return words
