"""Writing: round trips, what an export leaves out, damaged files, and the `convert` and `random` commands."""

import random
from collections import Counter

import numpy as np
import pyagrum
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import diagnostician
from diagnostician.api import Model
from diagnostician.domain import compile_domain
from diagnostician.domain.document import read_yaml
from diagnostician.errors import FileError, InputError
from diagnostician.formats import Source, bif, divorcing, hugin, xmlbif
from diagnostician.formats.conversion import convert
from diagnostician.formats.export import Export
from diagnostician.formats.generate import random_domain, random_network
from diagnostician.formats.saving import save
from diagnostician.formats.yaml_writer import dump
from diagnostician.network import NoisyMax

FORMATS = ["yaml", "bif", "xml", "dne", "net", "xdsl"]
DIALECTS = {"bif": bif.DIALECT, "xml": xmlbif.DIALECT, "net": hugin.DIALECT}
AWKWARD = [
    *("yes", "no", "null", "01", "1", "1e3", "<5", "12+", "Asy/Patch", "a b", "a_b", "A_b", "a, b", "table", "node"),
    *(
        "'q'",
        '"q"',
        "50%",
        "a\\b",
        "a: b",
        "# c",
        "// c",
        "(x]",
        "{y}",
        "&amp;",
        "é",
        "发烧",
        "жар",
        "x" * 40,
        "-",
        "*",
    ),
]
NAMES = st.sampled_from(AWKWARD) | st.text(st.characters(codec="utf-8"), min_size=1, max_size=6)

UMBRELLA = """
    nodes:
      weather: {states: [sun, rain], cpt: [70%, 30%], experience: 12, position: [10, 20], about: "Two\\nlines"}
      forecast:
        label: The "forecast"
        ask: What does it say?
        cost: 3
        unit: mm
        states: {dry: Nothing falls, damp: "", wet: ""}
        ranges: {dry: [0, 1], damp: [1, 5], wet: [5, inf]}
        position: [30, 140]
        parents: [weather]
        cpt: {sun: [70%, 20%, 10%], rain: [15%, 25%, 60%]}
    decisions:
      umbrella: {options: [take it, leave], after: [forecast]}
    utilities:
      comfort:
        parents: [umbrella, weather]
        values: {take it: {sun: 20, rain: 70}, leave: {sun: 100, rain: 0}}
"""
NAYLOR = "Простуда\nО базе\n\nВопросы:\nЕсть жар?\nЕсть кашель?\n\nГрипп, 0.1, 2,0.9,0.05\nОРЗ, 0.3, 1,0.5,0.25\n"


def opened(data, ending):
    return Source("model", ((f"model.{ending}", data),)).compile()


def round_trip(domain, ending):
    return opened(convert(domain, f"model.{ending}").data, ending)


def table(domain, name):
    return domain.network.full_table(domain.network.index[name])


def roles(domain):
    return {(cause.id, cause.node, cause.state) for cause in domain.causes.values()}, set(domain.findings)


def renamed(document, names, states):
    new = dict(zip(document["nodes"], names, strict=True))
    nodes = {
        new[name]: entry | {"states": states, "parents": [new[parent] for parent in entry.get("parents", ())]}
        for name, entry in document["nodes"].items()
    }
    return compile_domain({"title": names[0], "nodes": nodes})


@pytest.mark.parametrize("ending", FORMATS)
@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(st.lists(NAMES, min_size=5, max_size=5, unique=True), st.lists(NAMES, min_size=2, max_size=3, unique=True))
def test_random_networks_with_awkward_names_round_trip(ending, names, states):
    domain = renamed(random_network(5, 6, len(states), seed=len("".join(names))), names, states)
    back = round_trip(domain, ending)
    assert set(back.variables) == set(names)
    for name in names:
        assert (back.network[name].states, back.network[name].parents) == (tuple(states), domain.network[name].parents)
        assert table(back, name) == pytest.approx(table(domain, name), abs=1e-12)
    assert roles(back) == roles(domain)


@pytest.mark.parametrize("ending", DIALECTS)
@pytest.mark.parametrize("seed", range(10))
def test_pyagrum_reads_our_exports_with_the_same_posteriors(tmp_path, ending, seed):
    pick = random.Random(seed).sample
    names, states = (
        pick(AWKWARD, 6),
        AWKWARD[3 * seed : 3 * seed + 3],
    )
    domain = renamed(random_network(6, 9, 3, seed), names, states)
    save(path := tmp_path / f"model.{ending.replace('xml', 'bifxml')}", convert(domain, path).data)
    written = [item.name for item in Export(domain, DIALECTS[ending]).items]
    theirs = pyagrum.LazyPropagation(pyagrum.loadBN(str(path)))
    theirs.setEvidence({written[5]: [0, 1, 0]})
    ours = Model(domain).query({names[5]: states[1]}, method="exact")
    for identifier, name in zip(written, names, strict=True):
        assert theirs.posterior(identifier).tolist() == pytest.approx(list(ours[name].values()), abs=1e-5)


@pytest.mark.parametrize("ending", FORMATS)
def test_words_roles_and_decisions_survive_or_are_reported(model_of, ending):
    domain = model_of(UMBRELLA).domain
    data, left_out = convert(domain, f"model.{ending}")
    back, report = opened(data, ending), "; ".join(left_out)
    for name in ("weather", "forecast"):
        before, after = domain.variables[name], back.variables[name]
        for key in ("label", "about", "ask", "cost", "unit", "ranges", "position"):
            assert getattr(after, key) == getattr(before, key), key
        assert list(map(after.state_label, after.states)) == list(map(before.state_label, before.states))
    assert (back.variables["weather"].experience == 12) != ("'experience' of weather" in report)
    if ending == "bif":
        assert "the decisions umbrella" in report and "the utilities comfort" in report
    else:
        assert back.decisions == domain.decisions
        assert back.utilities["comfort"].values.tolist() == [[20, 70], [100, 0]]


@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.parametrize("kind", ["exclusive", "independent"])
def test_short_form_domains_export(ending, kind):
    domain = compile_domain(random_domain(5, 8, 20, kind, seed=1))
    back = round_trip(domain, ending)
    assert roles(back) == roles(domain)
    for name in domain.variables:
        assert table(back, name) == pytest.approx(table(domain, name))
    assert isinstance(back.network["f1"].table, NoisyMax) == (kind == "independent" and ending in ("yaml", "xdsl"))


def test_a_wide_noisy_max_exports_as_a_chain_with_the_same_posteriors(model_of, tmp_path, monkeypatch):
    monkeypatch.setattr(divorcing, "COMFORTABLE_ENTRIES", 0)
    causes = {f"c{n}": {"prior": 0.1, "leads_to": {"f": [0.05 * n, 0.3, 0.7 - 0.05 * n]}} for n in range(8)}
    findings = {"f": {"states": ["bad", "mild", "off"], "otherwise": [0.01, 0.04, 0.95]}}
    model = model_of(dump({"causes_are": "independent", "causes": causes, "findings": findings}))
    data, left_out = convert(model.domain, path := tmp_path / "wide.bif")
    save(path, data)
    chained, whole = (each.query({"f": "mild"}, method="exact") for each in (diagnostician.load(path), model))
    assert "2 added nodes" in left_out[0]
    assert all(chained[name] == pytest.approx(whole[name]) for name in whole)


def test_naylor_round_trips_and_stays_apart_from_networks(model_of):
    domain = opened(NAYLOR.encode(), "mkb")
    for ending in ("mkb", "yaml"):
        back = round_trip(domain, ending)
        assert (back.separate_links, back.findings, back.about) == (domain.separate_links, domain.findings, "О базе")
        assert table(back, "ОРЗ")[0] == 0.3
    assert "Грипп".encode("cp1251") in convert(domain, "base.mkb").data
    for source, out in ((domain, "base.bif"), (model_of(UMBRELLA).domain, "base.mkb")):
        with pytest.raises(InputError, match="separate"):
            convert(source, out)


TEXTS = (
    NAMES
    | st.text(" -?:,[]{}#&*!|>'\"%@`\n.a", max_size=5)
    | st.text("-:#\\\"' a", max_size=4).map(lambda word: f"a{word} " * 300 + "z")
)
VALUES = st.recursive(TEXTS, lambda inner: st.lists(inner, max_size=12) | st.dictionaries(TEXTS, inner, max_size=12))


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(VALUES)
def test_any_document_reads_back_from_its_yaml(value):
    document = {"top": value, "section": {"entry": value}}
    assert read_yaml(dump(document).encode(), "model.yaml") == document


def test_yaml_is_short_and_tables_are_nested_by_state():
    nodes = {"a": {"cpt": np.array([0.1 + 0.2, 0.7])}, "b": {"parents": ["a"], "cpt": np.array([[0.5, 0.5], [0, 1]])}}
    assert dump({"format": 1, "nodes": nodes}) == (
        "format: 1\n\nnodes:\n  a: {cpt: [0.3, 0.7]}\n"
        "  b:\n    parents: [a]\n    cpt:\n      yes: [0.5, 0.5]\n      no: [0, 1]\n"
    )


@pytest.mark.parametrize("ending", [*FORMATS[1:], "mkb"])
def test_damaged_files_get_an_error_with_a_line(model_of, ending):
    domain = opened(NAYLOR.encode(), "mkb") if ending == "mkb" else model_of(UMBRELLA).domain
    data, generator, refused = convert(domain, f"model.{ending}").data, random.Random(0), Counter()
    for _ in range(100):
        at, junk = generator.randrange(len(data) - 4), bytes(generator.choices(b'(){}<>";,=-.09e \n\xff', k=2))
        damaged = {"cut": data[:at], "hole": data[:at] + data[at + 9 :], "junk": data[:at] + junk + data[at + 1 :]}
        for kind, broken in damaged.items():
            try:
                opened(broken, ending)
            except FileError as error:
                refused[kind] += 1
                assert all(1 <= problem.line <= broken.count(b"\n") + 3 for problem in error.problems), error
    # Damage inside a label leaves a valid file, and so does a cut between the outcomes of a knowledge base.
    assert refused["cut"] >= (70 if ending == "mkb" else 99) and min(refused.values()) >= 25


def test_convert_states_roles_reports_losses_and_does_not_overwrite(cli, write, tmp_path):
    source, out = write(UMBRELLA), tmp_path / "out.yaml"
    assert cli("convert", source, out, "--causes", "forecast", "--findings", "weather").exit_code == 0
    domain, saved = diagnostician.load(out).domain, out.read_bytes()
    assert (domain.cause_nodes, list(domain.findings)) == (("forecast",), ["weather"])
    assert "--force" in cli("convert", source, out).stderr and out.read_bytes() == saved
    assert cli("convert", source, out, "--force").exit_code == 0 and out.read_bytes() != saved
    assert "left out 'repairs'" in cli("convert", "car", tmp_path / "car.xdsl").stderr
    assert "unknown kind of file" in cli("convert", source, tmp_path / "out.txt").stderr
    assert "cannot be saved" in cli("convert", source, tmp_path / "missing" / "out.bif").stderr


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    save(path := tmp_path / "model.yaml", "old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(InputError, match="No space"):
        save(path, "new", force=True)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize(
    ("options", "nodes", "arcs"),
    [
        ("--nodes 12 --arcs 30 --states 3", 12, 30),
        ("--nodes 6 --arcs 15", 6, 15),
        ("--nodes 1", 1, 0),
        ("--causes 30 --findings 200 --links 900", 230, 900),
        ("--causes 9 --findings 4 --links 36", 13, 36),
        ("--causes 10 --causes-are exclusive", 71, 70),
    ],
)
def test_random_is_seeded_and_has_the_size_asked_for(cli, options, nodes, arcs):
    first, again, other = (cli("random", *options.split(), "--seed", seed).stdout for seed in (1, 1, 2))
    network = opened(first.encode(), "yaml").network
    assert (len(network), sum(map(len, network.parents))) == (nodes, arcs)
    assert first == again and first.splitlines()[2:] != other.splitlines()[2:]


def test_random_refuses_impossible_sizes(cli):
    assert "room for only 3 arcs" in cli("random", "--nodes", 3, "--arcs", 4).stderr
    assert "fewer nodes" in cli("random", "--nodes", 100, "--arcs", 2000).stderr
