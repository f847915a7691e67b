"""The mean cost to a fix on simulated `computer` faults, beside simpler strategies, and the ranking's accuracy."""

import sys

import numpy as np

import diagnostician
from diagnostician.domain.outcomes import DONE, FAILED, WORKED, outcomes_of
from diagnostician.inference import marginals
from diagnostician.interview import Event, questions, stopping
from diagnostician.interview.steps import REPAIR_PREFIX
from diagnostician.interview.timeline import suspects
from diagnostician.interview.troubleshooting import preparations
from diagnostician.network import NoisyMax

DOUBLE_FAULTS = 0.2


class Computer:
    """One caller's machine. All its luck is drawn once, so every strategy meets the same machine."""

    def __init__(self, domain, seed):
        self.domain, random = domain, np.random.default_rng(seed)
        self.circumstances = {
            name: random.choice(len(finding.states), p=domain.network[name].table.values)
            for name, finding in domain.findings.items()
            if finding.risk_factor
        }
        nodes = [domain.network[name] for name in domain.causes]
        priors = np.array([node.table.values[*map(self.circumstances.get, node.parents), 0] for node in nodes])
        count = 1 + (random.random() < DOUBLE_FAULTS)
        self.faults = set(random.choice(list(domain.causes), count, replace=False, p=priors / priors.sum()).tolist())
        self.draws = {
            node.name: [random.choice(len(row), p=row) for row in (node.table.otherwise, *node.table.rows)]
            for node in domain.network.nodes
            if isinstance(node.table, NoisyMax)
        }
        self.luck = {(name, cause): random.random() for name, each in domain.repairs.items() for cause in each.fixes}

    def states(self, faults):
        states = self.circumstances | {name: int(name not in faults) for name in self.domain.causes}
        for name, (leak, *draws) in self.draws.items():
            parents = self.domain.network[name].parents
            states[name] = min(
                [leak, *(draw for parent, draw in zip(parents, draws, strict=True) if not states[parent])]
            )
        return {name: finding.states[states[name]] for name, finding in self.domain.findings.items()}

    def complaint(self):
        """For each fault, the symptom that is quickest to notice. None if a fault shows none."""
        healthy, told = self.states(set()), {}
        for fault in sorted(self.faults):
            shown = self.states({fault})
            symptoms = [each for name, each in self.domain.findings.items() if shown[name] != healthy[name]]
            if not (symptoms := [each for each in symptoms if not each.after]):
                return None
            name = min(symptoms, key=lambda each: each.cost).id
            told[name] = shown[name]
        return told


class Call:
    def __init__(self, model, computer):
        self.model, self.computer, self.faults, self.cost = model, computer, set(computer.faults), 0.0
        self.events = [model.answer(*each) for each in computer.complaint().items()]

    def turn(self):
        return self.model.turn(self.events)

    def ask(self, step):
        states = self.computer.states(self.faults)
        answers = (each for name in step.findings for each in self.model.answer(name, states[name]).answers)
        self.events.append(Event("answer", step.id, tuple(answers)))
        self.cost += step.cost

    def repair(self, repair):
        self.faults -= {name for name, chance in repair.fixes.items() if self.computer.luck[repair.id, name] < chance}
        outcome = DONE if DONE in outcomes_of(repair) else FAILED if self.faults else WORKED
        self.events.append(self.model.answer(REPAIR_PREFIX + repair.id, outcome))
        self.cost += repair.cost

    def try_repairs(self, chances, per_cost):
        """Down a list, escalating rather than spending more on repairs than escalating costs."""
        domain, done, budget = self.model.domain, {}, self.cost + self.model.domain.escalation.cost

        def promise(repair):
            chance = sum(chances.get(cause, 0) * fixes for cause, fixes in repair.fixes.items())
            return chance / (repair.cost if per_cost else 1)

        for repair in sorted(filter(promise, domain.repairs.values()), key=promise, reverse=True):
            way = preparations(domain, repair, done) or []
            if not self.faults or self.cost + sum(step.cost for step in way) > budget:
                break
            for step in way:
                self.repair(step)
                done[step.id] = DONE

    def total(self):
        return self.cost + (self.model.domain.escalation.cost if self.faults else 0)


def suspect_chances(turn, chances):
    arrays = turn.assessment.arrays
    return {arrays.causes[number].id: chances[number] for number in suspects(arrays, turn.facts.counted)}


def by_prior(call):
    """Repairs for the causes that could produce the complaint, the commonest first."""
    arrays = call.model.arrays
    call.try_repairs(suspect_chances(call.turn(), arrays.prior.beliefs[arrays.rows]), per_cost=False)


def by_complaint(call):
    turn = call.turn()
    call.try_repairs(suspect_chances(turn, turn.assessment.chances), per_cost=False)


def questions_first(call):
    while not stopping.is_settled((turn := call.turn()).assessment, step := questions.best_question(turn.assessment)):
        call.ask(step)
    call.try_repairs(suspect_chances(turn, turn.assessment.chances), per_cost=True)


def troubleshoot(call, errors):
    """The product. A red flag's escalation is charged in full, though the other strategies ignore red flags."""
    while not (turn := call.turn()).ending:
        snapshot = turn.assessment.snapshot
        if len(errors) < 300:
            exact = marginals(snapshot.engine.network, snapshot.evidence, snapshot.engine.causes.nodes, "exact").beliefs
            exact = np.concatenate([exact[node] for node in snapshot.engine.causes.nodes])
            errors.append(abs(exact - turn.assessment.posterior.beliefs).max())
        if turn.question.kind == "repair":
            call.repair(call.model.domain.repairs[turn.question.id.removeprefix(REPAIR_PREFIX)])
        else:
            call.ask(turn.question)
    return turn.ending


def main(count=300, first_seed=10_000):
    model, errors = diagnostician.load("computer"), []
    computers = (Computer(model.domain, seed) for seed in range(first_seed, first_seed + 10 * count))
    strategies = {
        "lowest expected cost (the product)": lambda call: troubleshoot(call, errors),
        "repairs by prior, among the complaint's causes": by_prior,
        "repairs by probability given the complaint": by_complaint,
        "questions by gain, then repairs by chance per cost": questions_first,
    }
    costs, endings = [], []
    for computer, _ in zip(filter(Computer.complaint, computers), range(count), strict=False):
        calls = [Call(model, computer) for _ in strategies]
        ending, *_ = [strategy(call) for strategy, call in zip(strategies.values(), calls, strict=True)]
        endings.append(ending)
        costs.append([call.total() for call in calls])
    costs, ordinary = np.array(costs), np.array(endings) != "emergency"
    print(f"Minutes to a fix on {len(costs)} simulated faults; then on the {ordinary.sum()} that raise no red flag")
    for name, column in zip(strategies, costs.T, strict=True):
        margin = 1.96 * column.std() / np.sqrt(len(column))
        print(f"  {name:<52} {column.mean():5.1f} ± {margin:.1f}   {column[ordinary].mean():5.1f}")
    print("  The product's endings:", {ending: endings.count(ending) for ending in sorted(set(endings))})
    print(f"  Worst error of lw against exact over {len(errors)} turns: {max(errors):.1e}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
