"""The Python interface. docs/python.md has examples."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING

from diagnostician.domain.answers import Given, Likelihoods, raw_evidence
from diagnostician.formats import read_source
from diagnostician.inference import Marginals, marginals
from diagnostician.interview import Interview
from diagnostician.text_model import TextModel

if TYPE_CHECKING:
    from diagnostician.interview.deciding import Recommendation

Evidence = Mapping[str, Given | Likelihoods]


class Model(Interview):
    """A loaded domain. `assess` gives a turn, `query` every node's posterior, and `decide` the best policy."""

    def query(
        self, given: Evidence | None = None, method: str = "lw", samples: int | None = None
    ) -> dict[str, dict[str, float]]:
        """{node: {state: probability}}, in the file's order."""
        return self.by_name(self.marginals(given, method, samples))

    def marginals(self, given: Evidence | None = None, method: str = "lw", samples: int | None = None) -> Marginals:
        """The arrays behind `query`, with the report of what ran."""
        evidence = raw_evidence(self.domain, given or {})
        if not self.domain.combination.has_joint:
            return self.arrays.engine.marginals(evidence, self.arrays.engine.causes.nodes)
        return marginals(self.domain.network, evidence, None, method, samples)

    def by_name(self, result: Marginals) -> dict[str, dict[str, float]]:
        index = self.domain.network.index
        return {
            name: dict(zip(variable.states, result.beliefs[index[name]].tolist(), strict=True))
            for name, variable in self.domain.variables.items()
            if index[name] in result.beliefs
        }

    def decide(self, given: Evidence | None = None) -> "Recommendation":
        """The best policy, its expected utility, and that of each option of the next decision."""
        from diagnostician.interview.deciding import decide

        return decide(self.domain, raw_evidence(self.domain, given or {}))

    def observation_values(self, given: Evidence | None = None) -> dict[str, float]:
        """What it is worth, in utility, to observe each open finding before the next decision."""
        from diagnostician.interview.deciding import observation_values

        return observation_values(self.domain, raw_evidence(self.domain, given or {}))


def load(
    model: str | PathLike[str],
    causes: Sequence[str] | None = None,
    findings: Sequence[str] | None = None,
    text_model: str | None = None,
) -> Model:
    """Load a bundled domain by name, or a model file or folder. `causes` and `findings` override its roles.

    `text_model` takes the place of DIAGNOSTICIAN_TEXT_MODEL.
    """
    causes, findings = ([names] if isinstance(names, str) else names or () for names in (causes, findings))
    setting = TextModel.from_environment()
    return Model(read_source(model, causes, findings).compile(), setting._replace(name=text_model or setting.name))
