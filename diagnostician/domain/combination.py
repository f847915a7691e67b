"""How a domain's causes combine. Ask this object, and never test the word in `causes_are`."""

from collections.abc import Callable
from dataclasses import dataclass

from diagnostician.network import Floats

CAUSE_NODE = "cause"


@dataclass(frozen=True)
class Combination:
    name: str  # As `causes_are` has it. Empty for a network that is written in full.
    shares_a_node: bool = False  # The short form's causes are the states of CAUSE_NODE, and their priors are weights.
    one_at_most: bool = False  # All the ranked causes are states of one node, whichever form they are in.
    is_noisy_max: bool = False  # Each cause draws a finding's state on its own, perhaps through hidden effects.
    has_joint: bool = True  # Without it, a link is a pair of chances, and no table or case can be derived.

    @property
    def is_short_form(self) -> bool:
        return bool(self.name)

    def node_of(self, cause: str) -> str:
        """Of a cause of the short form."""
        return CAUSE_NODE if self.shares_a_node else cause

    def chance_of_any(self, chances: Floats, jointly: Callable[[], float]) -> float:
        """That at least one of some causes holds. `jointly` asks the engine, where their own chances cannot tell."""
        return min(1.0, float(chances.sum())) if self.one_at_most or len(chances) < 2 else jointly()


EXCLUSIVE = Combination("exclusive", shares_a_node=True)
INDEPENDENT = Combination("independent", is_noisy_max=True)
SEPARATE = Combination("separate", has_joint=False)
IN_FULL = Combination("")
SHORT_FORMS = {each.name: each for each in (EXCLUSIVE, INDEPENDENT, SEPARATE)}
