"""`diagnostician ask`."""

import click

from diagnostician.api import Model
from diagnostician.cli import options, printing
from diagnostician.domain.answers import Given
from diagnostician.interview.view import turn_data


@click.command("ask")
@options.model_argument
@click.option("--say", "text", default="", help="What is wrong, in your own words.")
@options.given_option
@options.method_option
@options.samples_option
@options.numbers_options
@options.text_model_options
@options.json_option
def command(
    model: Model, text: str, given: dict[str, Given], method: str, samples: int | None, as_json: bool, **numbers: str
) -> None:
    """Give one turn: the ranked causes and the next question."""
    turn = turn_data(model.assess(given, text, method, samples), numbers)
    if as_json:
        options.print_json({"id": None, "domain": model.domain.name, "reference": None, **turn})
        return
    printing.print_alerts(turn)
    if text:
        printing.print_understood(turn)
        printing.print_suggestions(turn, lambda letter, each: f"--given {each['id']}={each['state']} ")
    printing.print_ranking(turn, 10)
    if turn["ending"]:
        printing.print_conclusion(turn)
    if question := turn["question"]:
        options.say(f"{'To go on' if turn['ending'] else 'Next'}: {question['text']}")
        states = "|".join(option["state"] for option in question["options"])
        options.say(
            f"  Answer for each of: {states}" if question["kind"] == "group" else f"  --given {question['id']}={states}"
        )
    options.say(printing.inference_words(turn["inference"]))
    if model.domain.notice:
        options.say(model.domain.notice)
