"""Noisy-OR networks as dense arrays, with simulated cases and exact answers that share no code with the sampler."""

import numpy as np

from diagnostician.inference import Engine
from diagnostician.network import Network, Node, NoisyMax, Table

YES, NO = np.eye(2)


def noisy_or(name, prefix, leak, strengths):
    """Its parents are named by the prefix and their places among the strengths."""
    linked = np.flatnonzero(strengths)
    rows = np.column_stack([strengths[linked], 1 - strengths[linked]])
    table = NoisyMax(np.arange(len(linked)), np.zeros(len(linked), int), rows, np.array([leak, 1 - leak]))
    return Node(name, ("yes", "no"), tuple(f"{prefix}{each}" for each in linked), table)


class TwoLayers:
    """(causes,) priors, (findings,) leaks and (findings, causes) strengths. Nodes are the causes, then the findings."""

    def __init__(self, priors, leaks, strengths):
        self.priors, self.leaks, self.strengths = priors, leaks, strengths
        self.causes, self.findings = np.arange(len(priors)), len(priors) + np.arange(len(leaks))

    @classmethod
    def random(cls, random, causes, findings, links_each, commonest=0.01):
        """Like QMR: rare causes, small leaks, and a few findings that very many causes share."""
        popularity = 1 / (np.arange(findings) + 20) ** 0.8
        strengths = np.zeros((findings, causes))
        for column in strengths.T:
            linked = random.choice(findings, links_each, replace=False, p=popularity / popularity.sum())
            column[linked] = random.choice([0.025, 0.2, 0.5, 0.8, 0.985], links_each)
        return cls(commonest * 100 ** -random.random(causes), 0.02 * 200 ** -random.random(findings), strengths)

    @classmethod
    def of(cls, network):
        """From a loaded domain's network, whose causes come first."""
        causes = sum(isinstance(node.table, Table) for node in network.nodes)
        strengths = np.zeros((len(network) - causes, causes))
        for row, node, parents in zip(strengths, network.nodes[causes:], network.parents[causes:], strict=True):
            row[np.array(parents, int)[node.table.positions]] = node.table.rows[:, 0]
        priors = [node.table.values[0] for node in network.nodes[:causes]]
        return cls(np.array(priors), np.array([node.table.otherwise[0] for node in network.nodes[causes:]]), strengths)

    def network(self):
        states = ("yes", "no")
        nodes = [Node(f"c{n}", states, (), Table(np.array([p, 1 - p]))) for n, p in enumerate(self.priors)]
        for number, (leak, row) in enumerate(zip(self.leaks, self.strengths, strict=True)):
            nodes.append(noisy_or(f"f{number}", "c", leak, row))
        return Network(nodes)

    def engine(self):
        return Engine(self.network(), self.causes.tolist(), self.findings.tolist())

    def case(self, random, present, positives, negatives=30):
        """Findings of someone with `present` causes. With none present, the positive findings are unrelated."""
        parents = np.count_nonzero(self.strengths, axis=1)
        on = np.zeros(len(parents), bool)
        while on.sum() < positives:
            held = random.choice(self.causes, present, replace=False, p=self.priors / self.priors.sum())
            off = (1 - self.leaks) * (1 - self.strengths[:, held]).prod(axis=1) if present else 1 - parents**0.5 / 50
            on = random.random(len(off)) > off
        yes = random.choice(self.findings[on], positives, replace=False)
        no = random.choice(self.findings, negatives, replace=False, p=parents * ~on / parents[~on].sum())
        return dict.fromkeys(yes.tolist(), YES) | dict.fromkeys(no.tolist(), NO)

    def by_subsets(self, evidence):
        """(causes,) posteriors for hard evidence on findings, by a recursion over which positives are on so far."""
        yes, no = ([node - len(self.causes) for node in evidence if evidence[node][state]] for state in (0, 1))
        odds = self.priors / (1 - self.priors) * (1 - self.strengths[no]).prod(axis=0)
        beliefs, strengths = odds / (1 + odds), self.strengths[yes]

        def fired(chances, cause, backward=False):
            chances = chances.copy()
            for finding in np.flatnonzero(strengths[:, cause]):
                off, on = chances.reshape(2**finding, 2, -1).swapaxes(0, 1)
                if backward:
                    off += strengths[finding, cause] * (on - off)
                else:
                    on += strengths[finding, cause] * off
                    off *= 1 - strengths[finding, cause]
            return chances

        forward = [np.ones(1)]
        for leak in self.leaks[yes]:
            forward = [np.outer(forward[0], [1 - leak, leak]).ravel()]
        linked = np.flatnonzero(strengths.any(axis=0))
        for cause in linked:
            forward.append((1 - beliefs[cause]) * forward[-1] + beliefs[cause] * fired(forward[-1], cause))
        total, backward = forward.pop()[-1], np.eye(1, 2 ** len(yes))[0, ::-1]
        for cause in linked[::-1]:
            holding = beliefs[cause] * fired(backward, cause, backward=True)
            backward = (1 - beliefs[cause]) * backward + holding
            beliefs[cause] = forward.pop() @ holding / total
        return beliefs

    def gain(self, evidence, finding):
        """The exact gain and P(yes) of one finding, from the posteriors before and after a "no"."""
        before, after_no = self.by_subsets(evidence), self.by_subsets(evidence | {finding: NO})
        after_yes = self.by_subsets(evidence | {finding: YES})
        gap = after_yes - after_no
        yes = (before - after_no) @ gap / (gap @ gap)
        return (entropy(before) - yes * entropy(after_yes) - (1 - yes) * entropy(after_no)).sum(), yes


def entropy(chances):
    both = np.clip([chances, 1 - chances], 1e-300, 1)
    return -(both * np.log2(both)).sum(axis=0)


class RichDomain:
    """Independent causes with up to two risk factors each, chains of hidden effects, and some three-state findings."""

    def __init__(self, seed, causes, findings, links_each, risk_factors, effects):
        random, states = np.random.default_rng(seed), ("yes", "no")
        shares = random.uniform(0.05, 0.5, risk_factors)
        nodes = [Node(f"r{n}", states, (), Table(np.array([p, 1 - p]))) for n, p in enumerate(shares)]
        incoming = {f"e{n}": [] for n in range(effects)} | {f"f{n}": [] for n in range(findings)}
        popularity = 1 / (np.arange(findings) + 20) ** 0.8

        def link(source, kind, numbers):
            for number in numbers:
                incoming[f"{kind}{number}"].append(source)

        for name in (f"c{n}" for n in range(causes)):
            risks = tuple(f"r{n}" for n in random.permutation(risk_factors)[: random.integers(3)])
            odds = np.array(min(0.03, 2 / causes) * 20 ** -random.random())
            for _ in risks:
                odds = odds[..., None] * [random.choice([0, 2, 3, 3, 5, 10]), 1]
            nodes.append(Node(name, states, risks, Table(np.stack([odds / (1 + odds), 1 / (1 + odds)], -1))))
            link(name, "f", random.choice(findings, links_each, replace=False, p=popularity / popularity.sum()))
            link(name, "e", random.permutation(effects)[: random.integers(1, 3)])
        for number in range(effects):
            link(f"e{number}", "f", random.permutation(findings)[:6])
            link(f"e{number}", "e", random.permutation(np.arange(number + 1, effects))[: random.integers(2)])
        for number, (name, parents) in enumerate(incoming.items()):
            leak = [0, 1.0] if name[0] == "e" else [0.01, 0.99] if number % 3 else [0.005, 0.01, 0.985]
            on = random.uniform(0.1, 0.95, (len(parents), 1))
            rows = np.hstack([on * random.dirichlet([2] * (len(leak) - 1), len(parents)), 1 - on])
            table = NoisyMax(np.arange(len(parents)), np.zeros(len(parents), int), rows, np.array(leak))
            nodes.append(Node(name, ("high", "low", "off")[-len(leak) :], tuple(parents), table))
        self.network = Network(nodes)
        self.roles = self.causes, self.findings = [
            [number for name, number in self.network.index.items() if name[0] == kind] for kind in "cf"
        ]

    def case(self, seed, present, positives, negatives=10):
        """Up to `positives` findings of someone with `present` causes. A fifth of the answers are soft."""
        random, network, states = np.random.default_rng(seed), self.network, {}
        held = random.choice(self.causes, present, replace=False)
        for number, node in enumerate(network.nodes):
            chances = node.table.given([states[parent] for parent in network.parents[number]])[:, 0]
            drawn = random.choice(len(chances), p=chances / chances.sum())
            states[number] = np.array([int(number not in held) if node.name[0] == "c" else drawn])
        shuffled = random.permutation(self.findings).tolist()
        off = [node for node in shuffled if states[node][0] == network.sizes[node] - 1]
        answered = [node for node in shuffled if node not in off][:positives] + off[:negatives]
        return {node: np.eye(network.sizes[node])[states[node][0]] + (random.random() < 0.2) / 4 for node in answered}


class DenseDomain:
    """Rare causes that each lead to a good share of the findings, and in half the domains to hidden effects too.

    Its one case has 15 to 25 positive findings, of up to three causes. With none, the findings are unrelated.
    """

    def __init__(self, seed):
        random = np.random.default_rng(seed)
        effects = int(random.integers(2, 5)) * (seed % 2)
        self.causes, count = int(random.integers(16, 21)) - effects, 140
        sources = self.causes + effects
        self.priors = 10 ** random.uniform(-5, random.choice([-3.5, -2, -1]), self.causes)
        self.leaks = np.r_[np.zeros(effects), 10 ** random.uniform(-4, -1.5, count)]
        # (effects and then findings, causes and then effects)
        linked = random.random((effects + count, sources)) < random.uniform(0.25, 0.7)
        self.strengths = linked * random.choice([0.2, 0.5, 0.8], linked.shape)
        self.strengths[:effects, self.causes :] = np.tril(self.strengths[:effects, self.causes :], -1)

        holds, positives = np.zeros(sources, bool), int(random.integers(15, 26))
        holds[random.permutation(self.causes)[: seed // 2 % 4]] = True
        for effect in range(effects):
            holds[self.causes + effect] = random.random() > (1 - self.strengths[effect, holds]).prod()
        on = random.random(count) > (1 - self.strengths[effects:, holds]).prod(axis=1)
        ordered = sources + np.argsort(random.random(count) - on)  # Positive findings first.
        self.evidence = dict.fromkeys(ordered[:positives].tolist(), YES)
        self.evidence |= dict.fromkeys(ordered[::-1][: random.integers(11)].tolist(), NO)

    def engine(self):
        nodes = [Node(f"n{n}", ("yes", "no"), (), Table(np.array([p, 1 - p]))) for n, p in enumerate(self.priors)]
        for leak, row in zip(self.leaks, self.strengths, strict=True):
            nodes.append(noisy_or(f"n{len(nodes)}", "n", leak, row))
        return Engine(Network(nodes), range(self.causes), range(self.strengths.shape[1], len(nodes)))

    def enumerated(self):
        """(causes,) posteriors, from every setting of the causes and effects."""
        sources = self.strengths.shape[1]

        def product(if_on, if_off):
            table = np.ones(1)
            for pair in zip(if_on, if_off, strict=True):
                table = np.outer(pair, table).ravel()
            return table.reshape([2] * sources).T

        def off(node):
            return (1 - self.leaks[node - self.causes]) * product(1 - self.strengths[node - self.causes], [1] * sources)

        weights = product(
            *(np.pad(each, (0, sources - self.causes), constant_values=1) for each in (self.priors, 1 - self.priors))
        )
        for effect in range(self.causes, sources):
            weights *= abs(product(np.ones(sources), np.arange(sources) != effect) - off(effect))
        for node, (yes, _) in self.evidence.items():
            weights *= abs(yes - off(node))
        return np.array([weights.take(0, axis=cause).sum() for cause in range(self.causes)]) / weights.sum()
