"""The log: one JSON object a line, on standard error. It never holds a path, a body or an exception's values."""

import json
import logging
import re
import threading
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from flask import has_request_context, request

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
FRAMES = 30

_OPENING_WORDS = re.compile(r"[A-Za-z ,]*")


def route() -> tuple[str, str]:
    """The request's method and pattern. Both come from short lists, whatever the client sent."""
    method, rule = request.method, request.url_rule
    return method if method in METHODS else "other", rule.rule if rule else "unmatched"


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "process": record.process,
            "message": _message(record),
        }
        if has_request_context():
            entry["method"], entry["route"] = route()
        entry |= getattr(record, "fields", {})
        errors = list(_chain(record.exc_info[1] if record.exc_info else None))
        return json.dumps({**entry, "errors": errors} if errors else entry)


def _message(record: logging.LogRecord) -> str:
    """Flask and the HTTP servers quote requests, so only their opening words are kept."""
    ours = record.name == "diagnostician" and record.funcName != "log_exception"
    if ours or record.module == "arbiter":  # Gunicorn's parent process sees no request.
        return record.getMessage()
    return _OPENING_WORDS.findall(str(record.msg))[0].strip() or record.name


def _chain(error: BaseException | None) -> Iterator[dict[str, object]]:
    """The kind and place of an exception, and of those behind it."""
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        frames = traceback.extract_tb(error.__traceback__, -FRAMES)
        places = [f"{'/'.join(Path(each.filename).parts[-2:])}:{each.lineno} {each.name}" for each in frames]
        yield {"type": type(error).__name__, "at": places}
        error = error.__cause__ or error.__context__


def _log_failed_thread(failure: threading.ExceptHookArgs) -> None:
    """Python would print the exception's values. In the rate limiter's thread, those are clients' addresses."""
    logging.getLogger("diagnostician").error("A thread failed", exc_info=failure.exc_value)


def configure(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter())
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    logging.raiseExceptions = False  # When a line cannot be written, the complaint would quote its values.
    threading.excepthook = _log_failed_thread
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns whenever a request waits for a thread.
