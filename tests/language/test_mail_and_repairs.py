"""Pasted mail, repairs that were tried before, and typed replies to a repair."""

import pytest

from tests.support.talking import Talk

THREAD = """\
Hi,

I can't print

Thanks
Caller

{header}
{mark}Your VPN certificate has expired, so the VPN won't connect.
{mark}Is there a paper jam? Is the printer offline?
"""
OUTLOOK = "-----Original Message-----\nFrom: desk@example.org\nSent: 3 March\nTo: caller@example.org\nSubject: VPN\n"


@pytest.mark.parametrize(
    "text",
    [
        THREAD.format(header="On Mon, 3 Mar 2025 at 09:12, Desk <desk@example.org> wrote:", mark="> "),
        THREAD.format(header=OUTLOOK, mark=""),
        THREAD.format(header=OUTLOOK, mark="").replace("\n", "\r\n"),
        "> is there a paper jam? Is the printer offline?\nI can't print",
        "I can't print\n\nPlease report any suspicious email",
        "I can't print\n\nRegards\nCaller\nransomware starts with one click",
        "I can't print\n\nransomware starts with one click",
        "I can't print\nSent from Mail for Windows 10",
    ],
)
def test_only_the_writers_present_words_are_read(computer, text):
    talk = Talk(computer, text)
    assert (talk.states, talk.flags) == ({"print_trouble": "yes"}, [])
    assert talk.data["history"][0]["text"] == text


def test_hard_line_wraps_end_no_clause(computer):
    assert Talk(computer, "I can't\nprint at all, and there is no\npaper jam").states == {
        "print_trouble": "yes",
        "jam_message": "no",
    }


def test_repairs_already_made_are_not_offered(computer):
    talk = Talk(computer, "I can't print. I've already restarted the computer and cleared the print queue")
    assert talk.turn.facts.outcomes == {"restart_computer": "tried", "clear_print_queue": "tried"}
    assert "repair:clear_print_queue" not in [step.id for step in talk.turn.steps]


@pytest.mark.parametrize(
    "text", ["the computer restarted by itself", "I haven't restarted the computer", "should I restart the computer?"]
)
def test_a_repair_that_was_not_made_is_not_recorded(computer, text):
    assert Talk(computer, text).turn.facts.outcomes == {}


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("yes I did that but it still doesn't print", "failed"),
        ("yeah tried that, no luck", "failed"),
        ("yes she is trying that now", None),
        ("sure, one moment", None),
        ("not yet", None),
        ("how do I do that?", None),
        ("I think so", None),
        ("yes", "worked"),
        ("Great, it works now, thanks!", "worked"),
    ],
)
def test_only_a_plain_reply_sets_an_outcome(computer, text, outcome):
    talk = Talk(computer, "I can't print").say(text, "repair:clear_print_queue")
    assert talk.turn.facts.outcomes.get("clear_print_queue") == outcome


def test_the_rest_of_a_reply_is_read(computer):
    talk = Talk(computer, "I can't print")
    talk.say("no, and now there is smoke coming from the printer", "repair:clear_print_queue")
    assert (talk.turn.facts.outcomes, talk.flags) == ({"clear_print_queue": "failed"}, ["fire_risk"])


def test_a_mail_that_is_only_pointed_to_gives_suggestions(computer):
    talk = Talk(computer, f"FYI see below, can you help her?\n\n{OUTLOOK}\nI can't print")
    assert (talk.states, "print_trouble" in talk.suggested) == ({}, True)
