"""The HTTP API. The session's id is its only key: there is no cookie."""

from collections.abc import Callable
from typing import Any

from apiflask import APIBlueprint
from flask import Response, jsonify, request

from diagnostician.api import Model
from diagnostician.domain import Domain
from diagnostician.errors import InputError, TooLarge
from diagnostician.interview import Event
from diagnostician.interview.parts import question_data
from diagnostician.server import schemas
from diagnostician.server.service import MakeEvent, service
from diagnostician.store import Session

blueprint = APIBlueprint("api", __name__, url_prefix="/api", tag="Sessions")

MAX_KEY = 200
SEARCH_RESULTS = 12


def answers_with(schema: Any, status: int = 200) -> Callable[[Any], Any]:
    """Describes the answer. Views return a finished response, so it is not checked again on every request."""
    errors = {
        400: "The request is wrong",
        404: "No such session or domain",
        413: "Past a limit",
        429: "Too many requests",
    }
    return lambda view: blueprint.doc(responses=errors)(blueprint.output(schema, status)(view))


def record(session_id: str, make_event: MakeEvent) -> Response:
    key = request.headers.get("Idempotency-Key")
    if key and (len(key) > MAX_KEY or not key.isprintable()):
        raise InputError(f"an Idempotency-Key has at most {MAX_KEY} printable characters")
    return jsonify(service().record(session_id, make_event, key))


def domain_info(name: str, domain: Domain) -> dict[str, Any]:
    words = {key: getattr(domain, key) for key in ("title", "about", "notice", "opening", "language")}
    counts = {"causes": len(domain.causes), "findings": len(domain.findings), "has_repairs": bool(domain.repairs)}
    return {"name": name, **words, **counts, "has_words": domain.has_words}


@blueprint.get("/domains")
@answers_with(schemas.Domains)
def list_domains() -> Response:
    """List the domains."""
    catalog = service().catalog
    offers = catalog.offers()
    domains = [
        domain_info(each.name, catalog.model(each.source.version, each.source).domain) for each in offers if each.source
    ]
    return jsonify(domains=domains, broken=[each.name for each in offers if not each.source])


@blueprint.post("/sessions")
@blueprint.input(schemas.NewSession)
@answers_with(schemas.Turn, 201)
def start_session(json_data: schemas.NewSession) -> Response:
    """Start a session."""
    response = jsonify(service().turn(service().start(json_data.domain)))
    response.status_code = 201
    return response


@blueprint.get("/sessions/<session_id>")
@answers_with(schemas.Turn)
def get_turn(session_id: str) -> Response:
    """Get the current turn."""
    return jsonify(service().turn(service().sessions.get(session_id)))


@blueprint.delete("/sessions/<session_id>")
@answers_with({}, 204)
def delete_session(session_id: str) -> Response:
    """Delete a session and all its data."""
    service().sessions.delete(session_id)
    return Response(status=204)


@blueprint.post("/sessions/<session_id>/answers")
@blueprint.input(schemas.NewAnswer)
@answers_with(schemas.Turn)
def give_answer(session_id: str, json_data: schemas.NewAnswer) -> Response:
    """Give or change an answer."""
    given: Any = json_data.state if json_data.certainty in (None, 1) else (json_data.state, json_data.certainty)
    make = Model.correction if json_data.correction else Model.answer
    return record(session_id, lambda model, session: make(model, json_data.finding, given))


@blueprint.delete("/sessions/<session_id>/answers/<path:finding>")
@answers_with(schemas.Turn)
def withdraw_answer(session_id: str, finding: str) -> Response:
    """Withdraw an answer, or a repair's outcome."""
    return record(session_id, lambda model, session: model.withdrawal(finding))


@blueprint.post("/sessions/<session_id>/messages")
@blueprint.input(schemas.NewMessage)
@answers_with(schemas.Turn)
def send_message(session_id: str, json_data: schemas.NewMessage) -> Response:
    """Say something in your own words."""
    text = checked_text(json_data.text)

    def read(model: Model, session: Session) -> Event:
        step, last = json_data.question, session.events[-1] if session.events else Event("stop")
        # A retry. Only a short reply such as "no" is meant twice running, and then to another question.
        if (last.kind, last.text) == ("message", text) and (last.subject == step or (step is None and len(text) > 20)):
            return last
        if step is None:
            current = model.turn(session.events).question
            step = current.id if current else ""
        return model.message(text, step, session.events)

    return record(session_id, read)


def checked_text(text: str) -> str:
    if len(text) > (limit := service().settings.max_text):
        raise TooLarge(f"the text is past the limit of {limit:,} characters; send it in parts")
    if not text.strip():
        raise InputError("the text is empty")
    return text.strip()


@blueprint.put("/sessions/<session_id>/status")
@blueprint.input(schemas.NewStatus)
@answers_with(schemas.Turn)
def set_status(session_id: str, json_data: schemas.NewStatus) -> Response:
    """Stop sooner, or go on after a conclusion."""
    return record(session_id, lambda model, session: Event("stop" if json_data.status == "concluded" else "go_on"))


@blueprint.put("/sessions/<session_id>/pursuit")
@blueprint.input(schemas.NewPursuit)
@answers_with(schemas.Turn)
def pursue(session_id: str, json_data: schemas.NewPursuit) -> Response:
    """Ask about one cause first, or stop doing so."""
    return record(session_id, lambda model, session: model.pursuit(json_data.cause))


@blueprint.get("/sessions/<session_id>/domain")
@answers_with(schemas.DomainInfo)
def get_domain(session_id: str) -> Response:
    """Describe the session's version of its domain."""
    session = service().sessions.get(session_id)
    return jsonify(domain_info(session.domain, service().model(session).domain))


@blueprint.get("/sessions/<session_id>/findings/<path:finding>")
@answers_with(schemas.Question)
def get_finding(session_id: str, finding: str) -> Response:
    """Get any finding as a question, such as to change its answer."""
    domain = service().model(service().sessions.get(session_id)).domain
    return jsonify(question_data(domain, domain.variable(finding)))


@blueprint.post("/sessions/<session_id>/search")
@blueprint.input(schemas.NewMessage)
@answers_with(schemas.Findings)
def search_findings(session_id: str, json_data: schemas.NewMessage) -> Response:
    """Search the findings. The words travel in the body, to keep them out of logs, and are not stored."""
    model = service().model(service().sessions.get(session_id))
    found = model.reader.search(checked_text(json_data.text), SEARCH_RESULTS)
    return jsonify(findings=[question_data(model.domain, model.domain.variables[name]) for name in found])
