"""Driving the chat page, for its browser tests."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

MOST_STEPS = 80
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}


def start(page, domain):
    page.goto(f"/#d={domain}")
    expect(page.locator(".now .prompt").first).to_be_visible()


@contextmanager
def sending(page):
    """Waits until the write made inside has been answered and drawn."""
    with page.expect_response(lambda response: response.request.method != "GET") as sent:
        yield sent
    assert sent.value.ok, sent.value.text()
    expect(page.locator(".sending")).to_have_count(0)


def press(page, key):
    with sending(page):
        page.keyboard.press(key)


def say(page, text):
    page.get_by_label("Your message").fill(text)
    press(page, "Enter")


def answer(page, words):
    with sending(page):
        page.locator(".now").get_by_role("button", name=words, exact=True).click()


def change(page, present, words, within=None):
    (within or page).get_by_role("button", name=f"Change {present}", exact=True).click()
    with sending(page):
        page.get_by_role("dialog").get_by_role("button", name=words, exact=True).click()


def printed_pages(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter")))


def reply(page, present=()):
    """Answer the step shown, as somebody who has these findings and no others. False if none is shown."""
    card = page.locator(".question")
    if not card.count():
        return False
    if not page.locator(".history > :last-child .typed").count():
        expect(card.locator(".prompt")).to_be_in_viewport()
    question = page.request.get("/api/sessions/" + page.url.split("#s=")[1]).json()["question"]
    states = [option["state"] for option in question["options"]]
    if question["kind"] == "group":
        ticks = [place for place, state in enumerate(states) if state in present]
        for place in ticks:
            card.get_by_role("checkbox").nth(place).check()
        answer(page, "Continue" if ticks else "None of these")
    elif question["kind"] == "repair":
        answer(page, "That worked" if "worked" in states else "Done")
    elif states == ["no"]:
        answer(page, "No, that is all")
    elif states == ["yes", "no"]:
        with sending(page):
            card.locator(".choices button").nth(0 if question["id"] in present else 1).click()
    else:
        answer(page, "Don't know")
    return True


def finish(page, present=()):
    for _ in range(MOST_STEPS):
        if not reply(page, present):
            break
    expect(page.locator(".conclusion")).to_be_visible()
