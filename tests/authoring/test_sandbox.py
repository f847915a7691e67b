"""The sandbox's figures, against Bayes' rule worked by hand."""

from math import log2

import pytest

import diagnostician
from diagnostician.authoring.sandbox import Trial, beliefs, insight
from tests.support.examples import LAMP, PRINTER

FAINT = {"faint_print": {"state": "yes"}}


def toner(sure=1.0, toner_link=0.9, otherwise=0.02, prior=0.6):
    seen = [sure * link + (1 - sure) * (1 - link) for link in (toner_link, otherwise)]
    return prior * seen[0] / (prior * seen[0] + (1 - prior) * seen[1])


def with_odds(chance, factor):
    return chance * factor / (chance * factor + 1 - chance)


def entropy(chance):
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance)


@pytest.mark.parametrize(("method", "error"), [("lw", 1e-6), ("exact", 1e-6), ("lw-plain", 0.02)])
def test_each_method(model_of, method, error):
    result = beliefs(model_of(PRINTER), Trial(evidence=FAINT, method=method))
    assert result["beliefs"]["cause"][0] == pytest.approx(toner(), abs=error)
    assert (result["report"]["method"], result["ranking"][0]["id"]) == (method, "low_toner")


def test_a_range_of_certainty_gives_a_range_of_results(model_of):
    result = beliefs(model_of(PRINTER), Trial(evidence={"faint_print": {"state": "yes", "sure": [0.8, 0.9]}}))
    assert [result[key]["cause"][0] for key in ("low", "beliefs", "high")] == pytest.approx(
        [toner(0.8), toner(0.85), toner(0.9)]
    )


def test_a_likelihood(model_of):
    result = beliefs(model_of(PRINTER), Trial(evidence={"faint_print": {"likelihood": [3, 1]}}))
    assert result["beliefs"]["cause"][0] == pytest.approx(toner(0.75))


def test_expected_utilities():
    decision = beliefs(diagnostician.load("umbrella"), Trial(evidence={"forecast": {"state": "rainy"}}))["decision"]
    assert dict(decision["options"]) == pytest.approx({"take": 56, "leave": 28})


def test_what_can_still_affect_a_node(model_of):
    def connected(**evidence):
        trial = Trial(evidence={name: {"state": state} for name, state in evidence.items()}, selected="bulb")
        return set(insight(model_of(LAMP), trial)["connected"])

    assert connected() == {"lit", "glow", "rattle"}
    assert connected(lit="no") == {"power", "clock", "rattle"}


def test_the_findings_that_tell_most(model_of):
    gains = {each["id"]: each["bits"] for each in insight(model_of(PRINTER), Trial(selected="paper_jam"))["gains"]}
    expected = entropy(0.6 * 0.9 + 0.4 * 0.02) - 0.6 * entropy(0.9) - 0.4 * entropy(0.02)
    assert gains["faint_print"] == pytest.approx(expected, abs=1e-5)


def test_the_numbers_that_matter_most(model_of):
    numbers = insight(model_of(PRINTER), Trial(evidence=FAINT, selected="low_toner"))["sensitive"]
    found = {each["label"]: [each["halved"], each["doubled"]] for each in numbers}
    assert found == {
        "How common: The toner is running out": pytest.approx([toner(prior=with_odds(0.6, each)) for each in (0.5, 2)]),
        "Faint print, otherwise": pytest.approx([toner(otherwise=with_odds(0.02, each)) for each in (0.5, 2)]),
        "Faint print, with The toner is running out": pytest.approx(
            [toner(toner_link=with_odds(0.9, each)) for each in (0.5, 2)]
        ),
    }
    assert numbers[-1]["label"] == "Faint print, with The toner is running out"
