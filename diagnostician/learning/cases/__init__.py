"""Reading cases: from a file to `Case`s, and from those to arrays."""

from diagnostician.learning.cases.files import read_cases

__all__ = ["read_cases"]
