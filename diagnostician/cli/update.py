"""`diagnostician update`: blend new cases, or another expert's numbers, into a model's tables."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from diagnostician.api import Model, load
from diagnostician.cli.learn import cause_option, check_output, force_option, output_option, unlisted_option
from diagnostician.cli.options import json_option, model_argument, print_json, say
from diagnostician.formats.saving import save
from diagnostician.formats.yaml_writer import dump
from diagnostician.learning.cases.files import NO_CAUSE, read_case_file
from diagnostician.learning.update import Proposal, propose


@click.command()
@model_argument
@click.argument("cases", required=False, type=click.Path(path_type=Path))
@output_option
@force_option
@cause_option
@unlisted_option
@click.option("--fading", type=float, default=1.0, metavar="F", help="Multiply the old experience by F, from 0 to 1.")
@click.option("--experience", type=float, metavar="N", help="Cases behind a row that states none.  [default: 20]")
@click.option("--pool", multiple=True, metavar="MODEL", help="Blend in another expert's tables.")
@json_option
def command(
    model: Model,
    cases: Path | None,
    output: Path | None,
    force: bool,
    cause: str | None,
    unlisted: str | None,
    fading: float,
    experience: float | None,
    pool: tuple[str, ...],
    as_json: bool,
) -> None:
    """Propose new numbers for MODEL from CASES. Nothing is written without -o."""
    check_output(output, force)
    file = read_case_file(cases, cause) if cases else None
    if cases and file and file.cause_column.casefold() in map(str.casefold, model.domain.variables.keys() - {"cause"}):
        file = read_case_file(cases, NO_CAUSE)  # The column is a node, so its cells are states and not causes.
    experts = [load(other).domain for other in pool]
    proposal = propose(model.domain, file.cases if file else (), unlisted, fading, experience, experts)
    proposal.notices.extend(file.notices if file else ())
    if output:
        save(output, dump(proposal.document), force)
    if as_json:
        print_json({name: value for name, value in asdict(proposal).items() if name != "document"})
        return
    _print(proposal)
    say(f"Wrote {output}." if output else "Nothing was written. Pass -o FILE.yaml to accept these changes.")


def _print(proposal: Proposal) -> None:
    for change in proposal.changes:
        say(f"{'.'.join(change.path)}: {_shown(change.old)} -> {_shown(change.new)}  (cases: {change.cases:g})")
    for notice in proposal.notices:
        say(f"Note: {notice}")
    say(f"Changes: {len(proposal.changes):,}. Cases used: {proposal.cases:,}.")
    if not proposal.before or not proposal.after:
        say("No scores: too few cases have a confirmed cause to hold any out.")
        return
    say(f"On {proposal.before.cases} held-out cases:")
    for label, scores in (("before", proposal.before), ("after", proposal.after)):
        say(f"  {label:6}  top-1 {scores.top1:6.1%}  top-3 {scores.top3:6.1%}  log loss {scores.log_loss:.3f}")


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_shown(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return "unlisted" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)
