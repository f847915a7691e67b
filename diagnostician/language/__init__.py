"""Free text to findings. docs/text.md explains what is understood."""

from diagnostician.language.parse import Situation
from diagnostician.language.reader import Reader

__all__ = ["Reader", "Situation"]
