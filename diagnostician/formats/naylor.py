"""Knowledge bases of Naylor-style shells (`.mkb`): a description, questions and outcomes, between blank lines."""

import re
from itertools import groupby

from diagnostician.domain import Document, Domain
from diagnostician.domain.document import Map
from diagnostician.errors import FileError, InputError, Problem
from diagnostician.formats.export import Written, keys_left_out, some
from diagnostician.formats.syntax import decode
from diagnostician.formats.yaml_writer import number

ENCODINGS = ("utf_8", "utf_16", "cp1251", "cp1252")

_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_ENDS_IN_NUMBER = re.compile(r",\s*[0-9.][0-9.eE+-]*[,;\s]*\Z")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)

Lines = list[tuple[int, str]]


def read(data: bytes, file: str) -> Document:
    description, questions, outcomes = _parts(decode(data, file, ENCODINGS), file)
    findings, causes, document = Map(), Map(), Map()
    for place, (line, text) in enumerate(questions, 1):
        ask = re.sub(rf"\A{place}[.)]\s+", "", text)
        findings.put(f"q{place}", {"label": ask.rstrip("? "), "ask": ask}, (file, line))
    for line, text in outcomes:
        try:
            name, cause = _read_outcome(text, len(questions))
            if name in causes:
                raise ValueError(f"'{name}' is already defined at line {causes.places[name][1]}; rename one")
        except ValueError as error:
            raise FileError([Problem(file, line, str(error))]) from None
        causes.put(name, cause, (file, line))
    texts = [text for _, text in description]
    settings = {"format": "1", "title": "".join(texts[:1]), "about": "\n".join(texts[1:])}
    settings["language"] = "ru" if any(_CYRILLIC.search(text) for _, text in questions) else ""
    for key, value in {**settings, "causes_are": "separate", "causes": causes, "findings": findings}.items():
        if value:
            document.put(key, value, (file, 1))
    return document


def _parts(text: str, file: str) -> tuple[Lines, Lines, Lines]:
    """The description, the questions without their header, and the outcomes."""
    lines = [(line, each.strip()) for line, each in enumerate(text.rstrip("\x1a").split("\n"), 1)]
    blocks = [list(block) for filled, block in groupby(lines, lambda line: bool(line[1])) if filled]
    outcomes: Lines = []
    while len(blocks) > 1 and (not outcomes or all(_ENDS_IN_NUMBER.search(each) for _, each in blocks[-1])):
        outcomes[:0] = blocks.pop()
    if not outcomes or len(blocks[-1]) < 2:
        message = "expected a description, a header line with one question a line below it, and then the outcomes"
        raise FileError([Problem(file, blocks[-1][-1][0] if blocks else 1, f"{message}, with blank lines between")])
    (line, header), *questions = blocks.pop()
    if header.endswith("?") or re.match(r"\d+[.)]\s", header):  # Taking it for the header would shift every number.
        message = "the questions need a header line such as 'Questions:' above them, and no blank line among them"
        raise FileError([Problem(file, line, message)])
    return [line for block in blocks for line in block], questions, outcomes


def _read_outcome(text: str, questions: int) -> tuple[str, Document]:
    parts = [part.strip() for part in text.rstrip(",; \t").split(",")]
    start = next((place for place, part in enumerate(parts) if place and _NUMBER.fullmatch(part)), len(parts))
    name, numbers = ", ".join(parts[:start]), parts[start:]
    if not name or len(numbers) % 3 != 1 or not all(map(_NUMBER.fullmatch, numbers)):
        shape = "name, prior, and then for each question: its number, P(yes if true), P(yes if false)"
        raise ValueError(f"expected {shape}; put commas between them, and a point in decimals")
    links: dict[str, list[str]] = {}
    for question, if_true, if_false in zip(numbers[1::3], numbers[2::3], numbers[3::3], strict=True):
        if not question.isdecimal() or not 1 <= float(question) <= questions:
            raise ValueError(f"'{name}' names question {question}, but they run from 1 to {questions}")
        if f"q{int(question)}" in links:
            raise ValueError(f"'{name}' names question {question} twice; remove one")
        links[f"q{int(question)}"] = [if_true, if_false]
    return name, {"prior": numbers[0], "leads_to": links}


def write(domain: Domain) -> Written:
    if domain.combination.has_joint:
        raise InputError("a .mkb file holds only a domain with 'causes_are: separate'; choose another format")
    place = {name: place for place, name in enumerate(domain.findings, 1)}
    is_russian = domain.language == "ru"
    lines = [_one_line(domain.title), *filter(None, map(_one_line, domain.about.splitlines()))]
    lines += ["", "Вопросы:" if is_russian else "Questions:"]
    lines += [*(_one_line(finding.question) for finding in domain.findings.values()), ""]
    names = {cause.id: _one_line(cause.label.replace(",", " ")) for cause in domain.causes.values()}
    for cause, name in names.items():
        prior = domain.network.full_table(domain.network.index[cause])[0]
        links = domain.separate_links[cause].items()
        triples = (f"{place[each]},{number(true)},{number(false)}" for each, (true, false) in links if each in place)
        lines.append(", ".join([name, number(prior), *triples]))

    settings = {"about", "language"} if is_russian else {"about"}
    left_out = keys_left_out(domain, settings, {"label", "ask", "prior", "leads_to"})
    renamed = [name for name in names if names[name] != name] + [name for name in place if name != f"q{place[name]}"]
    if renamed:
        left_out.append(f"the names {some(renamed)} (outcomes go by their labels, and questions by number)")
    text = "\r\n".join([*lines, ""])
    # The Russian shells read Windows-1251 only.
    fits = is_russian and text.encode("cp1251", "replace").decode("cp1251") == text
    return Written(text.encode("cp1251" if fits else "utf-8"), left_out)


def _one_line(text: str) -> str:
    return " ".join(text.split())
