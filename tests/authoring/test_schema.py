"""The JSON Schema that editors use for completion."""

import json

import jsonschema_rs
import pytest
import yaml

from diagnostician import paths
from diagnostician.domain import compile, rules
from diagnostician.formats import bundled, read_source
from tests.support.examples import CLINIC, LAMP, PRINTER

SCHEMA = json.loads((paths.WEB / "static" / "domain.schema.json").read_text(encoding="utf-8"))
VALIDATOR = jsonschema_rs.validator_for(SCHEMA)


def mistakes(text):
    """As an editor reads YAML: numbers are numbers, and keys are text."""
    return [error.message for error in VALIDATOR.iter_errors(json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader))))]


def test_its_keys_are_the_loaders():
    assert set(SCHEMA["properties"]) == set(compile.TOP_KEYS)
    others = {"groups": rules.GROUP_KEYS, "red_flags": rules.RED_FLAG_KEYS, "repairs": rules.REPAIR_KEYS}
    for section, keys in (compile.SECTION_KEYS | others).items():
        assert set(SCHEMA["properties"][section]["additionalProperties"]["properties"]) == set(keys), section


@pytest.mark.parametrize("name", bundled())
def test_bundled_domains_fit_it(name):
    for file, data in read_source(name).files:
        assert mistakes(data) == [], file


def test_it_takes_the_examples_and_finds_mistakes():
    assert [mistakes(text) for text in (PRINTER, LAMP, CLINIC)] == [[], [], []]
    assert "lable" in mistakes(PRINTER.replace("label: Faint", "lable: Faint"))[0]
    assert mistakes(PRINTER.replace("exclusive", "single"))


def test_it_is_served(client):
    assert client.get("/static/domain.schema.json").json == SCHEMA
