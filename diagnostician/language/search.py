"""Findings for a search box. The user picks from the results, so a near miss is welcome here."""

from bisect import bisect_left

from diagnostician.language.lexicon import IGNORED
from diagnostician.language.phrases import Phrasebook

MOST_WORDS = 12
_LABEL, _OTHER_WORDS, _QUESTION = 1.0, 0.8, 0.5  # What a hit is worth, by where it is.
_SUGGESTED = 0.3
_PREFIX, _TYPO, _INSIDE = 0.8, 0.6, 0.4  # And by how close it is.


class Search:
    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self._worth: dict[str, dict[str, float]] = {}  # Word or key, finding: the worth of a hit.
        for name, finding in book.findings.items():
            states = [each for words in finding.state_words.values() for each in words]
            others = [*finding.also, *finding.state_labels.values(), *states]
            for worth, texts in ((_QUESTION, [finding.ask, name]), (_OTHER_WORDS, others), (_LABEL, [finding.label])):
                for text in texts:
                    for term in (*book.lexicon.split(text), *(word.key for word in book.lexicon.words_of(text))):
                        self._worth.setdefault(term, {})[name] = worth
        self._terms = sorted(self._worth)

    def find(self, text: str, understood: list[str], suggested: list[str]) -> list[str]:
        """Every finding with a hit, best first. Those that the text was `understood` to name lead."""
        words = self._book.lexicon.words_of(text)
        wanted = [word for word in words if word.weight > IGNORED] or words
        scores = dict.fromkeys(suggested, _SUGGESTED) | dict.fromkeys(understood, 1.0)
        for word in wanted[:MOST_WORDS]:
            best: dict[str, float] = {}
            for term, closeness in (*self._near(word.text), (word.key, 1.0), (word.text, 1.0)):
                for name, worth in self._worth.get(term, {}).items():
                    best[name] = max(best.get(name, 0.0), worth * closeness)
            for name, score in best.items():
                scores[name] = scores.get(name, 0.0) + score
        return sorted(scores, key=lambda name: (-round(scores[name], 6), len(self._book.findings[name].label), name))

    def _near(self, text: str) -> list[tuple[str, float]]:
        from rapidfuzz import distance, process  # Start-up matters, and only a search needs this.

        starts = self._terms[bisect_left(self._terms, text) : bisect_left(self._terms, text + "\U0010ffff")]
        near = [(term, _PREFIX) for term in starts]
        if len(text) >= 4:
            near += [(term, _INSIDE) for term in self._terms if text in term]
            if not starts:
                limit = 1 if len(text) < 6 else 2
                typos = process.extract(text, self._terms, scorer=distance.OSA.distance, score_cutoff=limit, limit=20)
                near += [(term, _TYPO / slips) for term, slips, _ in typos]
        return near
