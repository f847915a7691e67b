import json
import tracemalloc

import numpy as np
import pytest

import diagnostician
from diagnostician.domain import compile_domain
from diagnostician.domain.answers import raw_evidence
from diagnostician.errors import ImpossibleEvidence
from diagnostician.formats.generate import random_domain
from diagnostician.inference import Engine, marginals
from diagnostician.inference.elimination import factors
from diagnostician.inference.particles import rounds
from tests.support.noisy_or_truth import NO, YES, DenseDomain, RichDomain, TwoLayers, entropy
from tests.support.truth import joint_of, margin, random_evidence, random_network


@pytest.fixture(scope="module")
def layers():
    return TwoLayers.random(np.random.default_rng(1), 200, 800, 40, commonest=0.02)


@pytest.fixture(scope="module")
def engine(layers):
    return layers.engine()


def tiny(random):
    """Nine causes, with the extremes: priors and links of 0 and 1, and findings with no leak or no cause."""
    strengths = random.choice([0, 0, 0, 0, 0.1, 0.5, 0.9, 1], (12, 9))
    strengths[0] = 0
    priors = random.choice([0, 1e-20, 0.01, 0.01, 0.1, 0.1, 0.3, 0.3, 0.7, 1], 9)
    return TwoLayers(priors, random.choice([0, 0, 1e-6, 0.05, 0.05], 12), strengths)


def enumerated(layers, evidence):
    """(sets,) weights of every set of causes, and (sets, nodes) chances that each node is on in it."""
    holds = np.indices([2] * len(layers.causes)).reshape(len(layers.causes), -1).T
    off = (1 - layers.leaks) * np.where(holds[:, None], 1 - layers.strengths, 1).prod(axis=2)
    weights, on = np.where(holds, layers.priors, 1 - layers.priors).prod(axis=1), np.hstack([holds, 1 - off])
    for node, (if_on, if_off) in evidence.items():
        likelihood = if_on * on[:, node] + if_off * (1 - on[:, node])
        weights, on[:, node] = weights * likelihood, if_on * on[:, node] / np.maximum(likelihood, 1e-300)
    return weights, on


@pytest.mark.parametrize("seed", range(150))
def test_any_evidence_matches_enumeration(prefer, seed):
    prefer("particles")
    random = np.random.default_rng(seed)
    layers = tiny(random)
    network, kinds = layers.network(), [YES, YES, YES, NO, np.array([0.8, 0.2]), np.array([0.1, 0.9]), np.ones(2)]
    evidence = {int(node): kinds[random.integers(7)] for node in random.permutation(21)[: seed % 9]}
    engine = Engine(network, range(9), range(9, 21))
    weights, on = enumerated(layers, evidence)
    if not weights.any():
        with pytest.raises(ImpossibleEvidence):
            engine.infer(evidence)
        return
    posterior, weights = engine.infer(evidence), weights / weights.sum()
    assert (posterior.report.samples, posterior.report.error) == (0, 0)
    every = engine.marginals(evidence, range(21)).beliefs
    assert [each[0] for each in every.values()] == pytest.approx(weights @ on, abs=1e-4)

    unanswered = np.array([node for node in range(9, 21) if node not in evidence])
    causes, answers = (np.stack([part, 1 - part], -1) for part in (on[:, :9], on[:, unanswered]))
    joint = np.einsum("s,sci,sqa->ciqa", weights, causes, answers)
    columns = (2 * (unanswered[:, None] - 9) + [0, 1]).ravel()
    assert posterior.joint(columns) == pytest.approx(joint.reshape(18, -1), abs=1e-3)
    apart = entropy(weights @ on[:, :9])[:, None] + entropy(weights @ on[:, unanswered])
    shared = apart + (joint * np.log2(np.maximum(joint, 1e-300))).sum(axis=(1, 3))
    assert posterior.gains[unanswered - 9] == pytest.approx(shared.sum(axis=0), abs=1e-3)


def test_subset_recursion_matches_enumeration():
    layers = TwoLayers.random(np.random.default_rng(0), 9, 12, 5, commonest=0.5)
    evidence = {9: YES, 10: YES, 12: NO, 13: YES, 15: YES}
    weights, on = enumerated(layers, evidence)
    assert layers.by_subsets(evidence) == pytest.approx(weights @ on[:, :9] / weights.sum())


@pytest.mark.parametrize(
    ("size", "efforts", "worst"), [(rounds.FIRST_SIZE, rounds.TWO_LAYER_EFFORTS, 0.01), (64, (), 0.25)]
)
def test_reported_error_covers_the_truth(layers, engine, monkeypatch, size, efforts, worst):
    monkeypatch.setattr(rounds, "FIRST_SIZE", size)
    monkeypatch.setattr(rounds, "TWO_LAYER_EFFORTS", efforts)
    random, errors, bounds = np.random.default_rng(2), [], []
    for number in range(30):
        evidence = layers.case(random, number % 5, 13)
        posterior = engine.infer(evidence)
        errors.append(np.abs(posterior.beliefs[::2] - layers.by_subsets(evidence)).max())
        bounds.append(posterior.report.error + 1e-5)
        assert posterior.beliefs[::2].min() > 0
    assert max(errors) < worst
    assert np.less(errors, bounds).mean() >= 0.9


@pytest.mark.parametrize(("present", "positives"), [(1, 0), (1, 1), (1, 3), (2, 8), (0, 8)])
def test_best_questions_have_their_exact_gains(layers, engine, present, positives):
    evidence = layers.case(np.random.default_rng(3), present, positives)
    posterior = engine.infer(evidence)
    for number in [each for each in np.argsort(-posterior.gains) if layers.findings[each] not in evidence][:8]:
        gain, yes = layers.gain(evidence, int(layers.findings[number]))
        assert posterior.gains[number] == pytest.approx(gain, rel=0.05)
        assert posterior.predictions[2 * number] == pytest.approx(yes, abs=0.02)


@pytest.mark.parametrize("positives", [1, 4])
def test_a_query_gives_the_findings_within_its_error(layers, engine, positives):
    evidence = layers.case(np.random.default_rng(3), 2, positives)
    result = marginals(engine.network, evidence)
    assert result.report.error < 0.015
    assert marginals(engine.network, evidence | dict.fromkeys(range(20), YES)).report.error < 0.015
    for finding in [node for node in layers.findings.tolist() if node not in evidence][:10]:
        assert result.beliefs[finding][0] == pytest.approx(
            layers.gain(evidence, finding)[1], abs=result.report.error + 1e-5
        )


def test_randomness_comes_from_the_evidence_and_the_seed(layers, engine):
    evidence = layers.case(np.random.default_rng(4), 4, 40)
    first, reordered = engine.infer(evidence), engine.infer(dict(reversed(evidence.items())))
    assert np.array_equal(first.beliefs, reordered.beliefs)
    assert np.array_equal(first.gains, reordered.gains)
    assert 0 < np.ptp([engine.infer(evidence, seed=seed).beliefs for seed in range(5)], axis=0).max() < 0.02
    assert 0 < first.report.effective_samples <= first.report.samples


def test_hundreds_of_answers_do_not_underflow(layers, engine):
    random = np.random.default_rng(5)
    on = random.random(800) > (1 - layers.leaks) * (1 - layers.strengths[:, :6]).prod(axis=1)
    posterior = engine.infer({int(node): YES if yes else NO for node, yes in zip(layers.findings, on, strict=True)})
    assert np.flatnonzero(posterior.beliefs[::2] > 0.5).tolist() == list(range(6))
    assert np.isfinite(posterior.gains).all()


def test_impossible_evidence_names_the_conflict(layers):
    strengths = layers.strengths.copy()
    strengths[0, 0] = 1
    network = TwoLayers(layers.priors, layers.leaks, strengths).network()
    with pytest.raises(ImpossibleEvidence) as caught:
        marginals(network, {0: YES, 200: NO, 700: YES})
    assert caught.value.conflict == ("c0", "f0")


def test_qmr_size(shared):
    domain = diagnostician.load(shared / "networks" / "qmr-size.yaml").domain
    index = domain.network.index
    engine = Engine(domain.network, map(index.get, domain.cause_nodes), map(index.get, domain.findings))
    for case in json.loads((shared / "networks" / "qmr-size.json").read_text())["cases"]:
        exact = [case["beliefs"][name]["yes"] for name in domain.cause_nodes]
        assert engine.infer(raw_evidence(domain, case["evidence"])).beliefs[::2] == pytest.approx(exact, abs=0.02)


@pytest.mark.parametrize("noisy", [0.5, 1])
def test_particles_on_any_network_match_enumeration(prefer, noisy):
    prefer("particles")
    summed = 0
    for seed in range(120):
        network = random_network(seed, 8, zeros=0.15, noisy=noisy)
        evidence = random_evidence(seed, network) | random_evidence(seed + 1000, network, [5, 6, 7])
        if not (joint := joint_of(network, evidence)).any():
            with pytest.raises(ImpossibleEvidence):
                marginals(network, evidence)
            continue
        result = marginals(network, evidence)
        assert result.report.strategy == "particles"
        summed += not result.report.error
        for node, belief in result.beliefs.items():
            assert belief == pytest.approx(margin(joint, node), abs=1.6 * result.report.error + 1e-5), seed
    assert summed > 20


@pytest.mark.parametrize(("size", "efforts", "worst"), [(rounds.FIRST_SIZE, rounds.EFFORTS, 0.01), (256, (), 0.15)])
def test_rich_domains_match_exact_inference(prefer, monkeypatch, size, efforts, worst):
    prefer("particles")
    monkeypatch.setattr(rounds, "FIRST_SIZE", size)
    monkeypatch.setattr(rounds, "EFFORTS", efforts)
    errors, bounds = [], []
    for seed in range(20):
        domain = RichDomain(seed, causes=16, findings=40, links_each=9, risk_factors=3, effects=seed % 2 * 3)
        evidence = domain.case(seed, 3, 12)
        posterior = Engine(domain.network, *domain.roles).infer(evidence)
        exact = marginals(domain.network, evidence, domain.causes, "exact").beliefs
        errors.append(abs(posterior.beliefs - np.concatenate([exact[node] for node in domain.causes])).max())
        bounds.append(posterior.report.error + 1e-9)
    assert max(errors) < worst
    assert np.less(errors, bounds).mean() >= 0.9


def test_rich_domains_give_every_node_and_the_chance_of_each_answer(prefer):
    prefer("particles")
    domain = RichDomain(0, causes=12, findings=24, links_each=9, risk_factors=3, effects=3)
    evidence = domain.case(0, 3, 10)
    exact, result = (marginals(domain.network, evidence, None, method) for method in ("exact", "lw"))
    assert max(abs(result.beliefs[node] - each).max() for node, each in exact.beliefs.items()) < result.report.error
    assert result.report.error < 0.015
    engine = Engine(domain.network, *domain.roles)
    predictions = engine.questions.split(engine.infer(evidence).predictions)
    for node in set(domain.findings) - evidence.keys():
        assert predictions[node] == pytest.approx(exact.beliefs[node], abs=0.015)


def test_a_rich_domain_beyond_exact_inference_is_within_the_target():
    domain = RichDomain(1, causes=60, findings=150, links_each=25, risk_factors=4, effects=0)
    engine, evidence = Engine(domain.network, *domain.roles), domain.case(1, 3, 16)
    runs = [engine.infer(evidence, seed=seed) for seed in range(4)]
    assert max(run.report.error for run in runs) <= 0.01
    assert 0 < np.ptp([run.beliefs for run in runs], axis=0).max() < 0.01


@pytest.mark.parametrize("strategy", ["particles", "bucket-elimination", "guided-weighting"])
def test_a_finding_that_any_cause_is_sure_to_give_is_taken_by_inclusion_and_exclusion(prefer, monkeypatch, strategy):
    prefer(strategy)
    monkeypatch.setattr(factors, "WITNESS_PARENTS", 5)
    for seed in range(20):
        random = np.random.default_rng(seed)
        layers = TwoLayers.random(random, 10, 8, 2, commonest=0.3)
        layers.strengths[0], layers.leaks[0] = np.arange(10) < 7, 0.001
        evidence = {10: YES, 11: YES, 12: YES, 13: np.array([0.2, 0.8]), 14: NO}
        engine, (weights, on) = layers.engine(), enumerated(layers, evidence)
        assert factors.witness_of(engine.network, evidence) == 10
        posterior = engine.infer(evidence)
        assert posterior.beliefs[::2] == pytest.approx(
            weights @ on[:, :10] / weights.sum(), abs=1.5 * posterior.report.error + 1e-6
        )
        assert posterior.predictions[10::2] == pytest.approx(weights @ on[:, 15:] / weights.sum(), abs=0.06)


@pytest.mark.parametrize("seed", [46, 47, 63, 117, 147, 179])
def test_a_rare_cause_that_explains_many_findings_at_once_is_found(prefer, seed):
    prefer("particles")
    domain = DenseDomain(seed)
    posterior = domain.engine().infer(domain.evidence)
    assert abs(posterior.beliefs[::2] - domain.enumerated()).max() <= posterior.report.error < 0.01


@pytest.mark.parametrize("extra", ["risk factor", "failed repair"])
def test_a_risk_factor_or_a_failed_repair_leaves_a_large_domain_sparse(extra):
    document, given = random_domain(1500, 10_000, 60_000), {"f1": "yes", "f7": "yes", "f30": "no"}

    def peak(document, given):
        model = diagnostician.Model(compile_domain(document))
        tracemalloc.start()
        assert model.assess(given).inference.error < 0.01
        taken = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return taken

    plain = peak(document, given)
    name, cause = next(each for each in document["causes"].items() if "f1" in each[1]["leads_to"])
    if extra == "risk factor":
        document["risk_factors"], cause["risk"] = {"smoker": {"prior": "20%"}}, {"smoker": "3"}
    else:
        document["repairs"], given["mend"] = {"mend": {"cost": "5", "fixes": {name: "90%"}}}, "failed"
    assert peak(document, given) < 2 * plain
