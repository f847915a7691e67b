"""Typos. Only what is not a word is corrected, so "hypotension" never becomes "hypertension"."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby
from string import ascii_lowercase
from typing import TYPE_CHECKING

from diagnostician.language.lexicon import Lexicon

if TYPE_CHECKING:
    from spellchecker import SpellChecker

SHORTEST = 4  # Shorter strings are one slip away from too many words.
TWO_SLIPS = 8  # The length from which two slips are forgiven.


@cache
def _word_list(language: str) -> "SpellChecker":
    from spellchecker import SpellChecker  # Familiar words need no list, and start-up matters.

    return SpellChecker(language)


def _slips(text: str) -> Iterable[str]:
    """Every string one change away that has the same first letter."""
    for place in range(1, len(text) + 1):
        head, tail = text[:place], text[place:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


def _consonants(text: str) -> list[str]:
    return [letter for letter, _ in groupby(each for each in text if each not in "aeiouyh")]


class Speller:
    """Corrects towards the words of one domain and its language."""

    def __init__(self, lexicon: Lexicon, vocabulary: set[str], keys: set[str]) -> None:
        self._lexicon, self._keys = lexicon, keys
        self._known = vocabulary | lexicon.known
        self._by_initial: dict[str, list[str]] = {}
        for text in self._known:
            if text.isalpha():
                self._by_initial.setdefault(text[0], []).append(text)
        self.correct = lru_cache(maxsize=20_000)(self._correct)

    def _correct(self, text: str) -> str:
        if text in self._known:
            return text
        if text.count(".") > 1:  # An address or a code that a phrase gives the start of, such as 169.254.
            parts = text.split(".", 4)
            return next((start for n in (3, 2) if (start := ".".join(parts[:n])) in self._known), text)
        language = self._lexicon.dictionary
        if not (language and SHORTEST <= len(text) <= 30 and text.isalpha()):
            return text
        if self._lexicon.word(text).key in self._keys or text in _word_list(language):
            return text
        return self._nearest(text, language) or text

    def _nearest(self, text: str, language: str) -> str | None:
        from rapidfuzz import distance, process  # Most messages have no typo, and start-up matters.

        limit = 2 if len(text) >= TWO_SLIPS else 1
        choices = self._by_initial.get(text[0], [])
        near = process.extract(text, choices, scorer=distance.OSA.distance, score_cutoff=limit, limit=None)
        if not near:
            return None
        best = sorted(each for each, slips, _ in near if slips == near[0][1])
        # Between "cough" and "rough" there is no telling, but a dropped letter is likelier than a wrong one.
        best = [each for each in best if len(each) > len(text)] or best
        if len({self._lexicon.word(each).key for each in best}) > 1:
            return None
        if near[0][1] == 2:
            # The word list lacks many technical words, and "pruritic" is not "pleuritic".
            if _consonants(text) != _consonants(best[0]):
                return None
            meant = (each for each in _slips(text) if each in _word_list(language))
            if any(self._lexicon.word(each).key != self._lexicon.word(best[0]).key for each in meant):
                return None
        return best[0]
