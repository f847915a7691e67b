"""An evaluation as one HTML file that needs nothing else."""

from typing import Any

import jinja2

from diagnostician import paths
from diagnostician.learning.evaluating.metrics import headlines


def html_report(title: str, method: str, summary: dict[str, Any]) -> str:
    """`method` says in a sentence where the cases came from."""
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(paths.WEB), autoescape=True, trim_blocks=True)
    page = templates.get_template("templates/evaluation.html")
    return page.render(title=title, method=method, summary=summary, headlines=headlines(summary))
