"""Where a draft's first files come from: a template, an existing domain, an uploaded model or a table of cases."""

from pathlib import Path

from diagnostician.authoring.draft import CASES_ENDING, Files
from diagnostician.domain.model import plain_name
from diagnostician.errors import TooLarge
from diagnostician.formats import Source
from diagnostician.formats.conversion import convert
from diagnostician.formats.source import YAML_ENDINGS
from diagnostician.formats.yaml_writer import dump

MOST_LEARNED_ANSWERS = 500_000  # Learning runs inside the request.
TEMPLATES = {"exclusive": {"causes_are": "exclusive"}, "independent": {"causes_are": "independent"}, "network": {}}


def from_template(name: str, title: str, template: str) -> Files:
    return {f"{name}.yaml": dump({"format": "1", "title": title or plain_name(name), **TEMPLATES[template]})}


def from_source(name: str, source: Source, cases: bytes = b"") -> Files:
    """YAML keeps its text. Any other format is converted."""
    files = {name + CASES_ENDING: _text(cases)} if cases else {}
    if Path(source.files[0][0]).suffix.lower() not in YAML_ENDINGS or source.causes or source.findings:
        return {f"{name}.yaml": convert(source.compile(), "draft.yaml").data.decode(), **files}
    if len(source.files) == 1 and source.name != name:
        return {f"{name}.yaml": _text(source.files[0][1]), **files}
    return {file: _text(data) for file, data in source.named_files} | files


def _text(data: bytes) -> str:
    """In the encodings that the loader reads, and with the line ends that a browser's editor gives."""
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    return data.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")


def from_cases(name: str, title: str, file: str, data: bytes, cause_column: str, unlisted: str) -> Files:
    from diagnostician.learning.cases.files import parse_case_file
    from diagnostician.learning.learn import learn

    table = parse_case_file(data, file, cause_column or None)
    findings = {finding for case in table.cases for finding in (*case.told, *case.answers)}
    if len(table.cases) * len(findings) > MOST_LEARNED_ANSWERS:
        limit = f"{MOST_LEARNED_ANSWERS:,} cells"
        raise TooLarge(f"the studio learns from at most {limit}; run `diagnostician learn` and upload its result")
    learned = learn(table, unlisted or None, title or plain_name(name))
    notes = "".join(f"# {''.join(filter(str.isprintable, notice))}\n" for notice in learned.notices)
    return {f"{name}.yaml": notes + dump(learned.document)}
