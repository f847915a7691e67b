"""The setting that says which model reads text by its meaning. Nothing here loads it."""

import os
from typing import NamedTuple

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
NO_MODEL = "none"


class TextModel(NamedTuple):
    name: str = DEFAULT_MODEL  # On the Hugging Face hub, or a folder, or NO_MODEL.
    languages: str = "en"  # Those that it knows, between commas.

    @staticmethod
    def from_environment() -> "TextModel":
        given = (os.environ.get(f"DIAGNOSTICIAN_TEXT_{name}") for name in ("MODEL", "LANGUAGES"))
        return TextModel(*(value or default for value, default in zip(given, TextModel(), strict=True)))

    @property
    def is_used(self) -> bool:
        return self.name.lower() != NO_MODEL

    def knows(self, language: str) -> bool:
        return self.is_used and language in self.languages.lower().replace(",", " ").split()
