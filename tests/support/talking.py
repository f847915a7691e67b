"""A conversation without a server."""

from diagnostician.interview.view import turn_data


class Talk:
    """Each action is about the step that is showing, as in the chat."""

    def __init__(self, model, *texts):
        self.model, self.events = model, []
        for text in texts:
            self.say(text)

    @property
    def turn(self):
        return self.model.turn(self.events)

    @property
    def data(self):
        return turn_data(self.turn)

    @property
    def states(self):
        return self.turn.facts.states

    @property
    def affirmed(self):
        return {name for name, state in self.states.items() if state != "no"}

    @property
    def suggested(self):
        return [each.finding for each in self.turn.suggestions]

    @property
    def flags(self):
        return [each.id for each in self.turn.triage.fired]

    def say(self, text, step=None):
        if step is None:
            step = self.turn.question.id if self.events and not self.turn.ending else ""
        return self.add(self.model.message(text, step, self.events))

    def answer(self, step, given):
        return self.add(self.model.answer(step, given))

    def add(self, event):
        self.events.append(event)
        return self

    def finish(self, present=()):
        """Answer as somebody who has these findings and no others, and give the steps that were asked."""
        steps = []
        while not (turn := self.turn).ending:
            steps.append(step := turn.question)
            if step.kind == "group":
                self.answer(step.id, [name for name in step.findings if name in present])
            elif step.kind == "open" or self.model.domain.findings[step.id].is_yes_no:
                self.answer(step.id, "yes" if step.id in present else "no")
            else:
                self.answer(step.id, None)
        return steps


def short(answers):
    """Answers as `cough -fever ?rash ~dizzy age=adult:34`: yes, no, don't know, probably, and a state with a value."""
    marks = {"yes": "{}", "no": "-{}", None: "?{}"}
    return " ".join(
        "~" * (each.certainty < 1)
        + marks.get(each.state, f"{{}}={each.state}").format(each.finding)
        + (f":{each.value:.3g}" if each.value is not None else "")
        for each in answers
    )


def table(text):
    return [tuple(cell.strip() for cell in line.split("|")) for line in text.strip().splitlines()]
