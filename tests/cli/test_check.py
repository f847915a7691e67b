import json

import pytest

from diagnostician.formats import bundled
from tests.support.examples import CLINIC, LAMP, PRINTER

SLOPPY = """
    causes_are: KIND
    causes:
      a: {prior: 0.2, leads_to: {hot: 80%, sore_throat: 50%}}
      twin: {prior: 0.3, leads_to: {hot: 80%, sore_throat: 50%}}
      b: {prior: 0.5, leads_to: {throat_sore: 60%, spots: 100%}}
    findings:
      hot: {also: [burning up]}
      sore_throat:
      throat_sore:
      spots: {also: [Burning Up]}
      idle:
"""


@pytest.mark.parametrize("kind", ["exclusive", "independent"])
def test_warnings(cli, write, kind):
    path = write(SLOPPY.replace("KIND", kind))
    found = [(each["line"], each["message"]) for each in json.loads(cli("check", path, "--json").stdout)["warnings"]]
    expected = [
        (4, "apart a, twin"),
        (9, "duplicate of 'sore_throat'"),
        (10, "0 or 100%"),
        (10, "claim"),
        (11, "nothing"),
    ]
    assert [line for line, _ in found] == [line for line, _ in expected]
    assert all(words in message for (_, message), (_, words) in zip(found, expected, strict=True))
    assert (cli("check", path).exit_code, cli("check", path, "--strict").exit_code) == (0, 1)


def test_warnings_on_full_tables(cli, write):
    assert "0 warnings" in cli("check", write(PRINTER)).stdout
    assert "wrong answer to 'clock'" in cli("check", write(LAMP)).stdout


def test_warnings_on_slips(cli, write):
    flag = "red_flags: {dark: {when: {power: off}, urgency: today, say: Mind the stairs.}}"
    assert "'power', which is never asked" in cli("check", write(LAMP + flag)).stdout


def test_saved_cases_run_and_follow_former_names(cli, write):
    path = write(CLINIC.replace("sprain: {", "sprain: {was: [twist], ").replace("limp: {}", "limp: {was: [hobble]}"))
    cases = """
        unlisted: no
        cases:
          - {name: Ankle, told: {hobble: yes}, cause: twist, top: 1, urgency: self_care}
          - {name: Lips, text: I keep coughing, answers: {blue_lips: yes, sneezing: yes}, red_flag: cyanosis}
          - {name: Odd, told: {limp: yes}, cause: meningitis, top: 1, known_miss: It hides well}
    """
    write(cases, "domain.cases.yaml")
    result = cli("check", path)
    assert (result.exit_code, "2 of 3 pass" in result.stdout) == (0, True)
    write(cases.replace(", known_miss: It hides well", ""), "domain.cases.yaml")
    assert "domain.cases.yaml:5: case 'Odd': meningitis is in place" in cli("check", path).stderr
    write(cases.replace("hobble", "lump"), "domain.cases.yaml")
    assert "did you mean 'limp'" in cli("check", path).stderr


@pytest.mark.parametrize("name", bundled())
def test_bundled_domains_pass(cli, name):
    result = cli("check", name, "--json")
    report = json.loads(result.stdout)
    assert report["errors"] == []
    assert report["cases"]["total"] >= {"medical": 100, "computer": 60}.get(name, 0)


def test_tree(cli, write):
    assert cli("tree", write(PRINTER)).stdout.splitlines()[:4] == [
        "Is the print faint or streaky?",
        "├─ Yes: => The toner is running out 98.5%",
        "└─ No: What colour is the status light?",
        "   ├─ Amber: => The toner is running out 51.7%",
    ]
