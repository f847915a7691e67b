"""The bodies of the HTTP API. They check requests, and describe answers in /openapi.json."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Urgency = Literal["emergency", "today", "soon", "self_care"]
Name = Annotated[str, Field(max_length=4000)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class NewSession(Body):
    domain: Name


class NewAnswer(Body):
    finding: Name = Field(description="The id of a finding, or of the turn's question of any kind.")
    state: Name | bool | float | list[Name] | None = Field(
        description="A state, or null for don't know. A numeric finding also takes a number, a group the members "
        "that apply, and a repair its outcome."
    )
    certainty: float | None = Field(None, ge=0, le=1, description="Likelihood of the state. 0.8 is 'probably'.")
    correction: bool = Field(
        False, description="After a repair: the earlier answer was wrong, and has not just changed."
    )


class NewMessage(Body):
    text: str
    question: Name | None = Field(None, description="The question being replied to. The current one by default.")


class NewStatus(Body):
    status: Literal["asking", "concluded"] = Field(description="concluded stops sooner, and asking goes on.")


class NewPursuit(Body):
    cause: Name | None


class Error(Body):
    error: str = Field(description="What is wrong, and how to fix it.")


class Health(Body):
    status: Literal["ok"]


class Answer(Body):
    id: str
    label: str
    state: str | None
    state_label: str | None
    certainty: float
    value: float | None
    unit: str
    said: str | None = Field(description="The measurement as it was typed, if that was in another unit.")


class Suggestion(Body):
    id: str
    label: str
    state: str = Field(description="Post it as the finding's answer to confirm the suggestion.")


class Reason(Answer):
    weight: float = Field(description="Bits for (+) or against (-) the cause.")


class PastAnswer(Answer):
    counts: bool = Field(description="False while a follow-up does not apply.")
    stale: bool = Field(description="True if a repair may have altered it since.")


class Citation(Body):
    title: str
    url: str


class Cause(Body):
    id: str
    node: str
    state: str
    label: str
    probability: float
    about: str
    urgency: Urgency | None
    advice: str
    seek_help: str
    outranked: bool = Field(description="The turn is more urgent than this cause.")
    advise: bool = Field(description="Whether `advice` and `seek_help` may be shown now.")
    likeness: float = Field(description="Bits for the cause from how the problem was described.")
    sources: list[Citation]
    reasons: list[Reason]


class Option(Body):
    state: str
    label: str
    help: str = ""
    expected_utility: float | None = None


class Question(Body):
    id: str
    kind: Literal["question", "group", "repair"]
    label: str
    text: str
    options: list[Option]
    help: str = ""
    certainties: list[float] = Field([], description="The hedges to offer with each state.")
    unit: str | None = Field(None, description="Set if a number is accepted.")
    instructions: list[str] = []
    loses_data: bool = False
    why: list[str] = Field([], description="The causes that it tells apart, or that a repair fixes.")
    again: bool = Field(False, description="Asked again, because a repair may have changed it.")
    safety: bool = Field(False, description="Asked to rule out a danger.")
    gain: float = 0
    cost: float = 0
    expected_cost: float | None = None


class Reply(Body):
    kind: Literal["meaning", "why", "cause", "could_be", "other", "urgent", "more", "outcome"]
    lead: str = Field(description="The opening words, in English.")
    lines: list[str] = Field(description="The domain's own words.")


class HistoryEntry(Body):
    id: str
    kind: Literal["question", "group", "repair", "message"]
    text: str
    answers: list[PastAnswer]
    understood: bool | None = None
    asked: str = Field("", description="The question that a message replied to.")
    unread: list[str] = Field([], description="A message's clauses that yielded nothing.")
    suspected: list[str] = Field([], description="The labels of the causes that a message named.")
    reply: Reply | None = Field(None, description="The answer to a question that a message asked back.")
    outcome: str | None = None
    options: list[Option] = []


class Together(Body):
    causes: list[str]
    probability: float


class Advice(Body):
    label: str
    say: str


class RedFlag(Body):
    id: str
    urgency: Urgency
    crisis: bool
    say: str


class Escalation(Body):
    cost: float
    say: str


class Recommendation(Body):
    id: str
    label: str
    best: str
    options: list[Option]


class Inference(Body):
    method: str
    samples: int
    effective_samples: int
    error: float = Field(description="A 95% bound on the worst cause's probability.")
    detail: str


class Turn(Body):
    id: str
    domain: str
    reference: str | None = Field(description="Of the ticket, once the session has been handed over.")
    status: Literal["asking", "concluded"]
    ending: Literal["settled", "stopped", "emergency", "fixed", "escalate"] | None
    progress: float
    answers: dict[str, str | None]
    understood: list[Answer]
    not_understood: bool
    suggestions: list[Suggestion] = Field(description="What the latest text may have meant, best first.")
    unread: list[str] = Field(description="The latest text's clauses that yielded nothing.")
    if_urgent: str = Field(description="What to do in an emergency. Show it beside text that was not understood.")
    overruled: list[Answer] = Field(description="What the latest text said against an emergency, which stands.")
    verdict: Literal["priors", "no_fit", "withheld", "leader"] = Field(description="Only `leader` may show a leader.")
    conflict: list[Answer] = Field(description="Answers that cannot all be true. The ranking leaves them out.")
    causes: list[Cause]
    fits: bool = Field(description="False when the answers fit no listed cause well.")
    together: Together | None
    question: Question | None
    steps: list[Question]
    pursued: str | None
    urgency: Urgency | None
    advice: Advice | None
    red_flags: list[RedFlag]
    unsettled_red_flags: list[str]
    escalation: Escalation | None
    recommendation: Recommendation | None
    history: list[HistoryEntry]
    inference: Inference


class DomainInfo(Body):
    name: str
    title: str
    about: str
    notice: str
    opening: str
    language: str
    causes: int
    findings: int
    has_repairs: bool
    has_words: bool = Field(description="Whether its author gave words to match free text against.")


class Domains(Body):
    domains: list[DomainInfo]
    broken: list[str] = Field(description="Domains that do not load.")


class Findings(Body):
    findings: list[Question]
