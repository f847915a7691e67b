"""An engine that doubts its own figures."""

from diagnostician.inference import Report

ROUGH = "These chances are only rough"
UNKNOWN = "The chances could not be worked out"


def wrong_by(monkeypatch, error):
    """Every report, whichever strategy made it, now states this error."""
    monkeypatch.setattr(Report, "error", property(lambda report: error, lambda report, stated: None))
