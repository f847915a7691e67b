"""Free text to findings. docs/text.md explains what is understood."""

from diagnostician.language.reader import Reader
from diagnostician.language.stages import Situation

__all__ = ["Reader", "Situation"]
