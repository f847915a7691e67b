"""Finds the cause of a problem by asking the most informative questions. Start with `load`."""

from diagnostician.api import Model, load
from diagnostician.errors import FileError, ImpossibleEvidence, InputError, NoTextModel, TooLarge

__all__ = ["FileError", "ImpossibleEvidence", "InputError", "Model", "NoTextModel", "TooLarge", "load"]
