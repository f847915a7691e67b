import doctest
import re
import shlex

import pytest

from diagnostician.cli import COMMANDS
from tests.support import ROOT
from tests.support.manual import blocks

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readmes_domain_runs_as_shown(cli, write, monkeypatch):
    [domain], [session] = blocks("README.md", "yaml"), blocks("README.md", "console")
    assert len(domain.splitlines()) == 20
    monkeypatch.chdir(write(domain, "kettle.yaml").parent)
    command, shown = session.split("\n", 1)
    assert cli(*shlex.split(command)[2:]).stdout.startswith(shown)


def test_whole_domains_in_the_reference_load(model_of):
    domains = [block for block in blocks("docs/domains.md", "yaml") if block.startswith("format:")]
    assert [model_of(domain).assess().question.id for domain in domains] == ["faint_print", "forecast"]


def test_the_python_examples_run():
    results = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False)
    assert (results.failed, results.attempted > 5) == (0, True)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_documented_and_has_help(cli, command):
    assert f"`diagnostician {command}" in (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert cli(command, "--help").exit_code == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    assert page.name == "README.md" or f"docs/{page.name}" in PAGES[0].read_text(encoding="utf-8")
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
