import json
import subprocess
import sys

import pytest

from tests.support.examples import CLINIC, LAMP, PRINTER


@pytest.fixture
def printer(write):
    return write(PRINTER)


def test_ask(cli, printer):
    turn = json.loads(cli("ask", printer, "--say", "it is faded", "--given", "light=red@80%", "--json").stdout)
    assert turn["answers"] == {"faint_print": "yes", "light": "red"}
    assert turn["inference"]["samples"] == 0
    assert "91.9% ##################   Paper is jammed" in cli("ask", printer, "--given", "light=red").stdout


@pytest.mark.parametrize("options", [[], ["--method", "exact"], ["--method", "lw-plain", "--samples", 100_000]])
def test_query(cli, printer, options):
    beliefs = json.loads(cli("query", printer, "--given", "light=red", "--json", *options).stdout)["beliefs"]
    assert beliefs["cause"]["paper_jam"] == pytest.approx(0.34 / 0.37, abs=0.005)
    assert list(beliefs["light"].items()) == [("amber", 0), ("red", 1), ("off", 0)]


def test_roles_can_be_overridden(cli, write):
    turn = json.loads(cli("ask", write(LAMP), "--causes", "bulb", "--findings", "rattle,clock", "--json").stdout)
    assert ([cause["id"] for cause in turn["causes"]], turn["question"]["id"]) == (["bulb"], "rattle")


def test_errors_go_to_standard_error(cli, write):
    broken = write(PRINTER.replace("faint_print: 90%", "faint: 90%"), "broken.yaml")
    for arguments, words in [
        (["ask", broken], f"{broken}:8: "),
        (["ask", "medicl"], "did you mean 'medical'"),
        (["query", write(LAMP), "--given", "lit=yes", "--given", "clock=no"], "lit, clock cannot all be true"),
        (["query", write(LAMP), "--given", "lit"], "NAME=STATE"),
    ]:
        result = cli(*arguments)
        assert (result.exit_code > 0, result.stdout) == (True, "")
        assert words in result.stderr


def test_chat(cli, printer):
    lines = ["", "why", "7", "2~", "back", "?", "2", "faint_print=yes", "answers", "quit"]
    output = cli("chat", printer, input="\n".join(lines)).stdout
    expected = ["It bears on", "from 1 to 2", "What colour", "Is the print faint", "Most likely: Paper is jammed"]
    for words in [*expected, "The toner is running out", "light=red"]:
        output = output[output.index(words) :]
    assert output


def test_chat_raises_the_alarm(cli, write):
    output = cli("chat", write(CLINIC), "--emergency-number", "112", input="coughing, blue lips\n").stdout
    assert "! Ring 112 now." in output


def test_ask_starts_without_the_heavy_libraries(printer):
    code = (
        "import sys; from diagnostician.cli import main; main(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code, "ask", printer], text=True).split()
    assert {"flask", "limits", "waitress", "pydantic", "lark", "sqlite3"}.isdisjoint(modules)
