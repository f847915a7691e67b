import re

import pytest

import diagnostician
from diagnostician import FileError, InputError
from tests.support.examples import CLINIC, PRINTER


def problems_of(model_of, text):
    with pytest.raises(FileError) as raised:
        model_of(text)
    return [(problem.line, problem.message) for problem in raised.value.problems]


def test_exclusive_numbers_mean_what_they_say(model_of):
    beliefs = model_of(PRINTER).query({"faint_print": "yes", "light": "off"})
    toner, jam = 0.6 * 0.9 * 0.25, 0.4 * 0.02 * 0.05
    assert beliefs["cause"] == pytest.approx({"low_toner": toner / (toner + jam), "paper_jam": jam / (toner + jam)})
    assert list(beliefs["light"]) == ["amber", "red", "off"]


def test_independent_causes_combine_as_noisy_or_and_noisy_max(model_of):
    model = model_of("""
        causes_are: independent
        causes:
          a: {prior: 10%, leads_to: {x: 80%, level: {high: 50%, low: 30%}, hidden: 50%}}
          b: {prior: 20%, leads_to: {x: 0.5, level: {low: 60%}}}
        effects:
          hidden: {leads_to: {y: 90%}}
        findings:
          x:
          y: {otherwise: 0}
          level: {states: [high, low, none], otherwise: {high: 10%}}
    """)
    beliefs = model.query({"a": "yes", "b": "yes"})
    assert beliefs["x"]["yes"] == pytest.approx(1 - 0.99 * 0.2 * 0.5)
    assert beliefs["y"]["yes"] == pytest.approx(0.45)
    assert beliefs["level"] == pytest.approx({"high": 0.55, "low": 0.45 - 0.072, "none": 0.9 * 0.2 * 0.4})


@pytest.mark.parametrize("kind", ["exclusive", "independent"])
def test_a_risk_factor_keeps_the_prior_as_the_average(model_of, kind):
    model = model_of(f"""
        causes_are: {kind}
        risk_factors: {{smoker: {{prior: 25%}}}}
        causes: {{a: {{prior: 0.1, risk: {{smoker: 3}}}}, b: {{prior: 0.9}}}}
    """)

    def a_against_b(given):
        chances = {cause.id: cause.probability for cause in model.assess(given).causes}
        return chances["a"] / chances["b"]

    assert model.query()["smoker"]["yes"] == pytest.approx(0.25)
    assert a_against_b({}) == pytest.approx(1 / 9)
    assert a_against_b({"smoker": "yes"}) / a_against_b({"smoker": "no"}) == pytest.approx(3)


def test_full_nodes_stand_beside_the_short_form(model_of):
    node = "nodes: {beep: {ask: 'Beep?', parents: [cause], cpt: {low_toner: 10%, paper_jam: {yes: 60%}}}}"
    assert model_of(PRINTER + node).assess({"beep": "yes"}).beliefs["cause"]["paper_jam"] == pytest.approx(0.8)


def test_names_stay_text_and_rows_follow_parent_order(model_of):
    model = model_of("""
        nodes:
          01: {states: [on, off, 1.50], cpt: [33%, 33%, 33%]}
          no: {cpt: [3e-1, 70 %]}
          null:
            parents: [no, 01]
            cpt:
              no: {on: 0.4, off: 0.5, 1.50: 0.6}
              yes: {1.50: 0.3, on: 0.1, off: 0.2}
    """)
    assert model.query()["01"] == pytest.approx(dict.fromkeys(["on", "off", "1.50"], 1 / 3))
    assert model.query({"no": "yes", "01": "1.50"})["null"]["yes"] == pytest.approx(0.3)


@pytest.mark.parametrize(
    "saved",
    [
        PRINTER.replace("\n", "\r\n").encode("utf-8-sig"),
        PRINTER.encode("utf-16"),
        PRINTER.replace("prior: 60%", "prior: 0,6").replace("otherwise: 2%", "otherwise: 2,0 %").encode(),
        f"# A title\n---\n{PRINTER}\n\n---\n".replace("exclusive", "Exclusive").encode(),
    ],
)
def test_files_as_people_save_them(model_of, tmp_path, saved):
    (tmp_path / "SAVED.YML").write_bytes(saved)
    assert diagnostician.load(tmp_path / "SAVED.YML").query() == model_of(PRINTER).query()


def test_another_encoding_is_named(tmp_path):
    (tmp_path / "old.yaml").write_bytes(PRINTER.replace("Printer", "Imprimante à").encode("cp1252"))
    with pytest.raises(FileError, match=r"old.yaml:2: not UTF-8"):
        diagnostician.load(tmp_path / "old.yaml")


def test_all_mistakes_are_reported_at_once_with_their_lines(model_of):
    problems = problems_of(
        model_of,
        """
        nodes:
          rain: {cpt: [0.5, 0.4]}
          wet:
            parents: [rain]
            cpt: {yes: 90%}
          slip: {parents: [wett], cpt: {yes: 1%, no: 0}}
          a: {parents: [b], cpt: {yes: 0.1, no: 0.2}}
          b: {parents: [a], cpt: {yes: 0.1, no: 0.2}, lable: B}
          rain: {cpt: 30}
        """,
    )
    expected = [
        (2, "sums to 0.9"),
        (5, "missing row for rain = no"),
        (6, "did you mean 'wet'"),
        (8, "did you mean 'label'"),
        (8, "a cycle runs b -> a -> b"),
        (9, "duplicate key 'rain', first given at line 2"),
    ]
    assert len(problems) == len(expected)
    for line, words in expected:
        assert any(line == at and words in message for at, message in problems), words


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("faint_print: 90%,", "faint_print: 0,9,", 8, "decimal comma"),
        ("faint_print: 90%,", "faint_print: 90,", 8, "more than 1"),
        ("faint_print: 90%,", "faint_prnt: 90%,", 8, "did you mean 'faint_print'"),
        ("{amber: 10%, red: 85%, off: 5%}", "[0,1, 0,85, 0,05]", 12, "decimal comma"),
        ("{amber: 10%, red: 85%, off: 5%}", "85%", 12, "mapping by state"),
        ("{amber: 10%, red: 85%, off: 5%}", "{amber: 20%, red: 85%}", 12, "sums to 1.05"),
        ("{amber: 10%, red: 85%, off: 5%}", "[0.999, 0.01, 0]", 12, "sums to 1.009"),
        ("    otherwise: {amber: 1%, red: 1%, off: 98%}\n", "", 19, "needs 'otherwise'"),
        ("prior: 40%", "prior: 1,000", 11, "two ways"),
        ("prior: 40%", "prior: nan", 11, "expected a number"),
        ("prior: 40%", "prior: -1", 11, "out of range"),
        ("cost: 2", "cost: 0", 23, "out of range"),
        ("cost: 2", "after: light", 23, "unknown state 'yes'"),
        ("cost: 2", "ranges: {amber: [0, 5], red: [4, 9]}", 23, "overlaps"),
        ("format: 1", "format: 2", 1, "upgrade"),
        ("causes_are: exclusive\n", "", 3, "causes_are"),
        ("    label: Faint print", "\tlabel: Faint print", 15, "not valid YAML"),
        ("cost: 2", "cost: 2\nrepairs: {wipe: {loses_data: true}}", 24, "backup"),
        ("cost: 2", "cost: 2\nsources: {s: {url: 'javascript:x'}}", 24, "https://"),
    ],
)
def test_each_mistake_is_named(model_of, right, wrong, line, words):
    problems = problems_of(model_of, PRINTER.replace(right, wrong))
    assert any(at == line and words in message for at, message in problems), problems


def test_mangled_domains_give_an_error_or_a_turn(model_of):
    outcomes = set()
    for word in re.finditer(r"\{[^{}]*\}|\[[^\]]*\]|[\w%.]+", CLINIC):
        for replacement in ("", "[]", "{a: [b]}", "0", "cough"):
            try:
                turn = model_of(CLINIC[: word.start()] + replacement + CLINIC[word.end() :]).assess()
                outcomes.add(round(sum(cause.probability for cause in turn.causes), 6))
            except FileError:
                outcomes.add("refused")
    assert outcomes == {1, "refused"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: " + "[" * 100_000, "nesting"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "aliases"),
        ("a: &a [*a]", "alias"),
        ("", "empty"),
        ("title: !!python/object/apply:os.getcwd []", "expected text"),
    ],
    ids=["deep", "aliases", "loop", "empty", "tag"],
)
def test_runaway_yaml_is_refused(model_of, text, words):
    assert any(words in message for _, message in problems_of(model_of, text))


def test_a_folder_merges_and_names_the_file_of_each_mistake(write, model_of):
    causes, findings = PRINTER.split("findings:")
    folder = write(causes, "printer/causes.yaml").parent
    write("format: 1\nfindings:" + findings, "printer/findings.yaml")
    assert diagnostician.load(folder).query() == model_of(PRINTER).query()
    write("\n\nfindings:\n  light: {}", "printer/more.yaml")
    with pytest.raises(FileError, match=r"more.yaml:2: duplicate key 'light', first given at .*findings.yaml:8"):
        diagnostician.load(folder)


@pytest.mark.parametrize(
    ("name", "among", "never"),
    [
        ("asia", {"tub", "lung", "bronc"}, {"smoke", "asia", "either"}),
        ("hepar2", {"PBC", "Cirrhosis", "Steatosis"}, {"sex", "age", "alcoholism", "bilirubin"}),
        ("win95pts", {"PrtOn", "TnrSpply", "PrtPaper"}, {"NetPrint", "PrtPScript"}),
        ("child", {"Disease"}, {"BirthAsphyxia"}),
    ],
)
def test_roles_are_inferred(shared, name, among, never):
    domain = diagnostician.load(shared / "networks" / f"{name}.bif").domain
    assert among <= set(domain.cause_nodes)
    assert never.isdisjoint(domain.cause_nodes)
    assert domain.findings.keys().isdisjoint(domain.cause_nodes)


def test_healthy_states_are_not_ranked(shared):
    printer = diagnostician.load(shared / "networks" / "win95pts.bif").domain
    assert printer.causes["PrtOn"].state == "No"
    assert {"Correct", "Adequate", "Online", "Has_Paper"}.isdisjoint(cause.state for cause in printer.causes.values())
    liver = diagnostician.load(shared / "networks" / "hepar2.bif", ["PBC", "Cirrhosis"], ["itching"]).domain
    assert {cause.state for cause in liver.causes.values()} == {"present", "decompensate", "compensate"}
    assert list(liver.findings) == ["itching"]
    with pytest.raises(InputError, match="did you mean 'Cirrhosis'"):
        diagnostician.load(shared / "networks" / "hepar2.bif", ["Cirhosis"])
