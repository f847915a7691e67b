"""The tutorial's examples. web/test_studio.py follows its clicks, and must arrive at the same file."""

import pytest

from diagnostician.authoring.chances import WORDS
from tests.support import ROOT
from tests.support.manual import COFFEE, COMMANDS

DOCS = ROOT / "docs"
TUTORIAL = (DOCS / "tutorial.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", COMMANDS.splitlines())
def test_the_commands_run(cli, write, monkeypatch, command):
    monkeypatch.chdir(write(COFFEE, "coffee_machine.yaml").parent)
    result = cli(*command.split()[1:])
    assert result.exit_code == 0
    assert ("0 warnings" if " check " in command else "Empty tank") in result.output


def test_the_figures_are_right(model_of):
    first, second = (
        model_of(text).assess({"loud_pump": "yes"}).causes[0].probability
        for text in (COFFEE, COFFEE.replace("loud_pump: 30%", "loud_pump: 60%"))
    )
    assert (
        f"from 50% to {first:.0%}" in (DOCS / "tutorial.md").read_text(encoding="utf-8")
        and f"falls to {second:.1%}" in TUTORIAL
    )


def test_the_manual_lists_the_words():
    manual = (DOCS / "studio.md").read_text(encoding="utf-8")
    assert [word for word, chance in WORDS.items() if f"| {word} | {chance:.0%} |" not in manual] == []
