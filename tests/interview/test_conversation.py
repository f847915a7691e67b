"""Questions asked back, the patient, durations, and "anything else?"."""

import json

import pytest

from diagnostician.errors import InputError
from diagnostician.interview import Event
from diagnostician.interview.steps import ANYTHING_ELSE
from tests.support.talking import Talk

COLD = {"runny_nose", "sneezing", "sore_throat", "blocked_nose"}


def reply_to(model, text, step=""):
    talk = Talk(model, "I'm 30 and I have a cough").say(text, step)
    assert talk.turn.answers.keys() == {"age", "cough"}
    return talk.data["history"][-1]["reply"]


@pytest.mark.parametrize("text", ["what does that mean?", "I don't understand", "what do you mean by that"])
def test_the_meaning_of_the_question_is_the_domains_help(medical, text):
    finding = medical.domain.findings["self_harm"]
    assert reply_to(medical, text, "self_harm")["lines"] == [f"{finding.label}: {finding.help}"]


@pytest.mark.parametrize("text", ["why?", "why do you ask?", "Why are you asking about my fever?"])
def test_why_names_the_causes_that_the_question_separates(medical, text):
    reply = reply_to(medical, text, "fever")
    assert reply["kind"] == "why"
    assert {each.label for each in medical.domain.causes.values()} >= set(reply["lines"]) != set()


def test_a_cause_and_a_finding_are_explained(medical):
    assert medical.domain.causes["shingles"].about in reply_to(medical, "what is shingles?", "rash")["lines"][0]
    assert "38" in reply_to(medical, "what counts as a fever?", "fever")["lines"][0]
    assert reply_to(medical, "how much is the bus fare?")["kind"] == "other"


def test_could_it_be_is_answered_and_asked_about(medical):
    talk = Talk(medical, "Could this be a stroke? I have a headache")
    assert (talk.affirmed, talk.data["history"][0]["reply"]["kind"]) == ({"headache"}, "could_be")
    assert talk.turn.question.safety


def test_a_question_back_leaves_the_step_in_place(medical):
    talk = Talk(medical, "I'm 30, male, and I have a cough")
    step = talk.turn.question.id
    assert talk.say("what does that mean?").turn.question.id == step


def test_the_patient_stays_the_same_person(medical):
    talk = Talk(medical, "my son is 4 and has a cough", "I'm 35 and I have a headache", "he has a rash too")
    assert (talk.turn.facts.given["age"].value, talk.affirmed) == (4, {"age", "sex", "cough", "rash"})
    assert "cough" not in Talk(medical, "I have a headache", "my wife has a cough").states


@pytest.mark.parametrize(
    ("texts", "days"),
    [
        (["I've had a cough for three weeks. I started ramipril a month ago"], 21),
        (["I started ramipril a month ago. I've had a cough for three weeks"], 21),
        (["I moved house 9 days ago and I have a cough"], None),
        (["I have a cough. It started 2 days ago"], 2),
        (["I've had a cough for three weeks", "and a headache for 2 days"], 21),
    ],
)
def test_a_duration_belongs_to_what_it_was_said_of(medical, texts, days):
    duration = Talk(medical, *texts).turn.facts.given.get("duration")
    assert (duration and duration.value) == days


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a cough for three weeks", "three weeks"),
        ("my baby is 7 months old", "7 months"),
        ("a rash for 5 hours", "5 hours"),
    ],
)
def test_a_measurement_shows_as_it_was_said(medical, text, said):
    assert said in [each["said"] for each in Talk(medical, text).data["understood"]]


def test_a_bad_number_is_asked_for_as_a_number(medical):
    with pytest.raises(InputError, match=r"number.*years") as refusal:
        medical.answer("age", "abc")
    assert "middle_aged" not in str(refusal.value)


def test_anything_else_is_asked_once_and_last(medical):
    talk = Talk(medical, "I'm 30, male, with a runny nose, sneezing and a sore throat")
    steps = [step.id for step in talk.finish(COLD)]
    assert (steps.count(ANYTHING_ELSE), steps[-1]) == (1, ANYTHING_ELSE)
    talk.events.pop()
    assert talk.turn.urgency is None
    assert talk.say("yes").turn.question.id == ANYTHING_ELSE
    assert "headache" in talk.say("my head hurts").affirmed
    assert ANYTHING_ELSE not in [step.id for step in talk.finish(COLD)]


def test_the_chat_concludes_again_after_going_on(medical):
    talk = Talk(medical, "I'm 30, male, with a runny nose, sneezing and a sore throat")
    talk.finish(COLD)
    assert 1 <= len(talk.add(Event("go_on")).finish(COLD)) <= 6
    assert talk.turn.ending == "settled"


def test_a_stored_message_replays_to_the_same_turn(medical):
    talk = Talk(medical, "I think it's flu. Cough for three weeks, my sugars are over 20, blorp", "why?")
    stored = [Event.from_data(json.loads(json.dumps(each.to_data()))) for each in talk.events]
    assert stored == talk.events
    without_reading = {"kind": "message", "subject": "", "answers": [["cough", "yes", 1.0, None]], "text": "a cough"}
    assert Talk(medical).add(Event.from_data(without_reading)).data["history"][0]["unread"] == []


def test_a_reply_to_a_list_may_name_a_box_by_part_of_its_label(medical):
    step = "group:face_droop|speech_trouble|self_harm"
    assert Talk(medical).say("none apart from the speech", step).affirmed == {"speech_trouble"}
    assert Talk(medical).say("none except the face one", step).affirmed == {"face_droop"}


def test_words_correct_an_earlier_answer(medical):
    talk = Talk(medical, "I'm 30, I have a cough and my temp is 39.2", "sorry I meant 38.2", "the cough has gone")
    assert (talk.turn.facts.given["fever"].value, talk.states["cough"]) == (38.2, "no")


def test_a_suspicion_outlasts_the_danger_questions(medical):
    talk = Talk(medical, "I took a lot of pills. Could it be diabetes?")
    while (step := talk.turn.question).safety:
        talk.answer(step.id, [] if step.kind == "group" else "no")
    assert "type_two_diabetes" in talk.turn.facts.suspected


def test_likeness_needs_something_that_stands(medical):
    assert Talk(medical, "my knees work fine").turn.facts.likeness == {}
    talk = Talk(medical, "my baby has been hot all night")
    assert talk.turn.facts.likeness
    assert talk.answer("fever", "no").turn.facts.likeness == {}


def test_the_chat_says_what_it_still_needs(medical, computer):
    def reply(talk):
        return talk.data["history"][-1]["reply"]["kind"]

    assert reply(Talk(medical, "I have a cough").say("yes", ANYTHING_ELSE)) == "more"
    assert Talk(medical, "I have a cough").say("no that's everything thanks", ANYTHING_ELSE).turn.facts.said_all
    assert reply(Talk(medical, "I'm 61 with chest pain and a cold sweat", "do I really need an ambulance?")) == "urgent"
    for text, kind in (("ok give me a sec", "outcome"), ("done", "outcome"), ("how do I do that?", "meaning")):
        assert reply(Talk(computer, "I can't print").say(text, "repair:clear_print_queue")) == kind
