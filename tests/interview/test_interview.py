import itertools

import numpy as np
import pytest

import diagnostician
from diagnostician import ImpossibleEvidence, InputError
from diagnostician.interview import Event
from diagnostician.interview.cases import Case, diagnose
from diagnostician.interview.view import turn_data
from tests.support.examples import CLINIC, LAMP, PRINTER


@pytest.fixture
def clinic(model_of):
    return model_of(CLINIC)


def test_questions_go_by_gain_per_cost(model_of):
    turn = model_of(PRINTER).assess()
    joint = np.array([[0.54, 0.06], [0.008, 0.392]])
    gain = (joint * np.log2(joint / np.outer(joint.sum(axis=1), joint.sum(axis=0)))).sum()
    assert (turn.question.id, turn.question.gain) == ("faint_print", pytest.approx(gain))
    assert model_of(PRINTER.replace("cost: 2", "cost: 0.5")).assess().question.id == "light"


def test_it_stops_when_no_question_would_change_the_conclusion(model_of):
    model = model_of(PRINTER)
    assert model.assess({"faint_print": "no"}).status == "asking"
    sure = model.assess({"faint_print": "yes"})
    assert (sure.status, sure.question.id) == ("concluded", "light")
    assert model.turn([*sure.events, Event("go_on")]).status == "asking"
    assert model.turn([Event("stop")]).ending == "stopped"
    assert model.assess({"faint_print": None, "light": None}).question is None


def test_even_a_weak_question_is_asked_before_concluding(model_of):
    weak = "causes_are: exclusive\ncauses: {a: {prior: 9, leads_to: {x: 2%}}, b: {prior: 1}}\nfindings: {x: }"
    assert model_of(weak).assess().status == "asking"


def test_a_second_cause_is_looked_for_where_several_can_hold(model_of):
    assert model_of(LAMP).assess({"clock": "no"}).status == "asking"
    assert model_of(LAMP).assess({"clock": "no", "rattle": "no"}).status == "concluded"


def test_what_is_implied_is_never_asked(model_of):
    turn = model_of(LAMP).assess({"lit": "yes"})
    assert turn.question.id == "rattle"
    assert model_of(LAMP).assess({"lit": "yes", "rattle": "no"}).question is None


def test_answers_can_be_changed_and_withdrawn(clinic):
    first = [clinic.answer("cough", "yes"), clinic.answer("fever", "no")]
    changed = clinic.turn([*first, clinic.answer("cough", "no")])
    assert changed.causes == clinic.assess({"cough": "no", "fever": "no"}).causes
    assert [entry["answers"][0]["state"] for entry in turn_data(changed)["history"]] == ["no", "no"]
    assert clinic.turn([*first, clinic.withdrawal("cough")]).causes == clinic.assess({"fever": "no"}).causes


@pytest.mark.parametrize("samples", [None, 2000])
def test_order_does_not_matter(clinic, samples):
    answers = [("cough_kind", "wet"), ("fever", ("yes", 0.8)), ("at_night", "no"), ("smoker", "yes")]
    rankings = {tuple(clinic.assess(dict(order), samples=samples).causes) for order in itertools.permutations(answers)}
    assert len(rankings) == 1


def test_impossible_answers_are_named(model_of):
    model, given = model_of(LAMP), {"rattle": "yes", "lit": "yes", "clock": "no"}
    with pytest.raises(ImpossibleEvidence, match="lit=yes, clock=no"):
        model.assess(given)
    turn = model.turn(model.answer(*each) for each in given.items())
    assert turn.conflict == ["lit", "clock"]
    assert turn.causes == model.assess({"rattle": "yes"}).causes
    assert model.turn([*turn.events, model.answer("clock", "yes")]).conflict == []


def test_follow_ups(clinic):
    def open_questions(given):
        return {question.id for question in clinic.assess(given).questions}

    assert "cough_kind" in open_questions({"cough": ("yes", 0.8)})
    assert not any("cough_kind" in open_questions(given) for given in ({}, {"cough": "no"}, {"cough": None}))
    assert "cough" not in open_questions({"cough_kind": "dry"})
    assert clinic.assess({"cough_kind": "dry"}).causes == clinic.assess({"cough": "yes", "cough_kind": "dry"}).causes
    dry, no_cough = clinic.answer("cough_kind", "dry"), clinic.answer("cough", "no")
    for events, conflict in [([dry, no_cough], []), ([no_cough, dry], ["cough", "cough_kind"])]:
        assert (clinic.turn(events).causes, clinic.turn(events).conflict) == (clinic.turn([no_cough]).causes, conflict)
    with pytest.raises(ImpossibleEvidence, match="cough=no, cough_kind=dry"):
        clinic.assess({"cough_kind": "dry", "cough": "no"})
    assert clinic.assess({"at_night": "no"}).causes == clinic.assess().causes
    changed_mind = clinic.turn([clinic.answer("cough", "no"), clinic.message("now I have a dry cough")])
    assert changed_mind.facts.states["cough"] == "yes"


@pytest.mark.parametrize(("typed", "state"), [("38.5", "yes"), ("38,5 °C", "yes"), ("101F", "yes"), (37, "no")])
def test_numbers_pick_their_state(clinic, typed, state):
    assert clinic.assess({"fever": typed}).answers == {"fever": state}


def test_a_number_in_another_unit_keeps_its_certainty(clinic):
    assert clinic.assess({"fever": ("101F", 0.6)}).causes == clinic.assess({"fever": ("yes", np.float64(0.6))}).causes


def test_wrong_answers_get_a_clear_error(clinic):
    for given, words in [
        ({"feaver": "yes"}, "did you mean 'fever'"),
        ({"cough_kind": "dryy"}, "did you mean 'dry'"),
        ({"fever": 3}, "from 34 to 44 °C"),
        ({"cough": ("yes", 2)}, "between 0 and 1"),
    ]:
        with pytest.raises(InputError, match=words):
            clinic.assess(given)


def test_a_group_takes_unticked_as_no(clinic):
    group = clinic.assess().question
    assert group.kind == "group"
    assert clinic.turn([clinic.answer(group.id, ["cough"])]).answers == {
        name: "yes" if name == "cough" else "no" for name in group.findings
    }
    assert set(clinic.turn([clinic.answer(group.id, None)]).answers.values()) == {None}


def test_a_red_flag_shows_at_once_even_on_probably(clinic):
    turn = turn_data(clinic.assess({"blue_lips": ("yes", 0.8)}), {"emergency_number": "112"})
    assert (turn["urgency"], turn["status"]) == ("emergency", "concluded")
    assert (turn["red_flags"][0]["say"], turn["advice"]["say"]) == ("Ring 112 now.", "Call 112.")
    assert clinic.assess({"blue_lips": ("no", 0.8)}).urgency is None


def test_a_new_emergency_concludes_even_after_going_on(clinic):
    events = [Event("go_on"), clinic.answer("blue_lips", "yes")]
    assert clinic.turn(events).ending == "emergency"
    assert (clinic.turn([*events, Event("go_on")]).status, clinic.turn([*events, Event("go_on")]).urgency) == (
        "asking",
        "emergency",
    )


def test_no_reassurance_while_a_red_flag_is_open(clinic):
    cold = {"cough": "yes", "sneezing": "yes", "fever": "no", "limp": "no"}
    turn = clinic.assess(cold)
    assert (turn.urgency, turn.question.id, turn.question.safety) == (None, "blue_lips", True)
    assert clinic.turn([*turn.events, Event("stop")]).urgency == "soon"
    assert clinic.assess(cold | {"blue_lips": None}).urgency == "soon"
    cleared = clinic.assess(cold | {"blue_lips": "no"})
    assert cleared.urgency == "self_care"
    assert clinic.turn([*cleared.events, clinic.message("wibble wobble")]).urgency == "soon"
    assert clinic.turn([Event("stop")]).urgency == "soon"


def test_a_likely_danger_sets_the_urgency_though_it_does_not_lead(clinic):
    turn = clinic.turn([clinic.answer("fever", "yes"), Event("stop")])
    assert (turn.causes[0].id, turn.urgency) == ("pneumonia", "emergency")
    *_, last = diagnose(clinic, Case(("pneumonia",), {"fever": "yes"}, {"cough": "yes", "cough_kind": "wet"}), "no")
    assert (last.causes[0].id, last.urgency) == ("pneumonia", "today")


@pytest.mark.parametrize("text", [CLINIC, CLINIC.replace("exclusive", "independent").replace("prior: ", "prior: 0.0")])
def test_a_reason_is_what_withdrawing_the_answer_would_undo(model_of, text):
    model, given = model_of(text), {"cough": "yes", "fever": "yes", "sneezing": "no"}

    def odds(answers):
        chance = next(cause.probability for cause in model.assess(answers).causes if cause.id == "cold")
        return np.log2(chance / (1 - chance))

    cold = next(cause for cause in turn_data(model.assess(given))["causes"] if cause["id"] == "cold")
    assert cold["reasons"]
    for reason in cold["reasons"]:
        rest = {name: state for name, state in given.items() if name != reason["id"]}
        assert reason["weight"] == pytest.approx(odds(given) - odds(rest), abs=0.01)


def test_why_names_the_causes_that_a_question_separates(clinic):
    question = turn_data(clinic.assess({"fever": "yes", "sneezing": "no", "limp": "no"}))["question"]
    assert {"Meningitis", "Pneumonia"} <= set(question["why"])


def test_answers_that_fit_nothing_are_not_reassured(clinic):
    odd = clinic.assess({"limp": "yes", "sneezing": "yes", "stiff_neck": "yes", "cough": "no", "fever": "no"})
    assert not odd.explanation.fits
    assert odd.urgency != "self_care"
    assert clinic.assess({"cough": "yes", "sneezing": "yes", "limp": "no"}).explanation.fits


def test_a_decision_is_recommended_and_gates_what_depends_on_it():
    model = diagnostician.load("used_car")
    turn = turn_data(model.assess())
    assert turn["recommendation"]["best"] == model.decide().best
    assert "first_test" not in {question.id for question in model.assess().questions}
    assert model.assess({"tests": turn["recommendation"]["best"]}).question.id == "first_test"
    with pytest.raises(InputError, match="depends on the decision 'tests'"):
        model.assess({"first_test": "failed"})
    steps = [("tests", "two"), ("first_test", "passed"), ("second_test", "passed"), ("tests", "one")]
    changed = turn_data(model.turn(model.answer(*step) for step in steps))
    assert {answer["id"] for answer in changed["conflict"]} == {"tests", "second_test"}


def test_pursuing_a_cause_asks_about_it(clinic):
    assert clinic.turn([clinic.pursuit("meningitis")]).question.id == "stiff_neck"


SHELL = """
    causes_are: separate
    causes:
      flu: {prior: 0.01, leads_to: {fever: [0.9, 0.01], cough: [1, 0.01]}}
      cold: {prior: 0.2, leads_to: {cough: [0.7, 0.1], sneeze: [0.6, 0.4]}}
    findings: {fever: , cough: , sneeze: }
"""


def naylor(prior, if_true, if_false, answer):
    if answer < 0:
        if_true, if_false = 1 - if_true, 1 - if_false
    firm = prior * if_true / (prior * if_true + (1 - prior) * if_false)
    return prior + abs(answer) / 5 * (firm - prior)


def test_separate_causes_update_as_in_naylors_shell(model_of):
    model = model_of(SHELL)
    turn = model.assess({"cough": ("no", 0.7), "fever": ("yes", 0.8)})  # Applied in the file's order: +3, then -2.
    assert turn.beliefs["flu"]["yes"] == pytest.approx(naylor(naylor(0.01, 0.9, 0.01, 3), 1, 0.01, -2))
    assert turn.beliefs["cold"]["yes"] == pytest.approx(naylor(0.2, 0.7, 0.1, -2))
    price = sum(naylor(*numbers, 5) - naylor(*numbers, -5) for numbers in [(0.01, 1, 0.01), (0.2, 0.7, 0.1)])
    assert model.assess().question[:2] == ("cough", pytest.approx(price))
    assert model.assess({"cough": "yes"}).status == "asking"
    settled = turn_data(model.assess({"cough": "yes", "fever": "yes"}))
    assert (settled["status"], settled["question"]["id"]) == ("concluded", "sneeze")


def test_urgency_takes_the_chance_of_any_dangerous_cause_and_not_their_sum(model_of):
    """Both emergencies hold together, in 7% of cases. Their sum would pass the 10% that calls for an ambulance."""
    model = model_of("""
        nodes:
          root: {cpt: 7%, role: hidden}
          one: {parents: [root], cpt: {yes: yes, no: no}, role: cause, faults: [yes], urgency: emergency}
          two: {parents: [root], cpt: {yes: yes, no: no}, role: cause, faults: [yes], urgency: emergency}
          cold: {cpt: 30%, role: cause, faults: [yes], urgency: self_care}
          cough: {parents: [cold], cpt: {yes: 90%, no: 1%}, ask: "Cough?"}
    """)
    turn = model.assess({"cough": "yes"})
    assert turn.triage.at_least[0] == pytest.approx(0.07)
    assert (turn.status, turn.urgency == "emergency") == ("concluded", False)


def test_a_ranking_whose_error_is_unknown_gives_no_advice_and_no_reassurance(model_of):
    model = model_of("""
        causes_are: exclusive
        causes:
          cold: {prior: 1, urgency: self_care, advice: Rest., leads_to: {sign: 1e-12}}
          rare: {prior: 1e-7, urgency: soon, leads_to: {sign: 99%}}
        findings: {sign: {otherwise: 1e-12}}
    """)
    turn = model.assess({"sign": "yes"}, method="lw-plain")
    assert (turn.causes[0].id, turn.urgency, turn.may_advise(0)) == ("cold", "soon", False)
