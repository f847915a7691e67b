"""Tf-idf over a domain's texts. A vector blurs "knee" with "hip", and shared words tell them apart."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from diagnostician.language.embedder import Vectors
from diagnostician.language.lexicon import CONTENT, Word

STRANGE_WORD = 3.0  # The weight of a word that no text has.


def keys_of(words: Iterable[Word]) -> set[str]:
    return {word.key for word in words if word.weight == CONTENT or "quality" in word.kinds}


class Keywords:
    def __init__(self, groups: Sequence[Iterable[set[str]]]) -> None:
        """Each group is the keys of some texts."""
        counts = [Counter(key for text in group for key in text) for group in groups]
        spread = Counter(key for count in counts for key in count)
        self._size = len(groups)
        self._rarity = {key: math.log((len(groups) + 1) / each) for key, each in spread.items()}
        weights: dict[str, dict[int, float]] = defaultdict(dict)
        for number, count in enumerate(counts):
            own = {key: math.sqrt(times) * self._rarity[key] for key, times in count.items()}
            length = math.hypot(*own.values())
            for key, weight in own.items():
                weights[key][number] = weight / length
        self._weights = {key: (np.array(list(each)), np.array(list(each.values()))) for key, each in weights.items()}

    def nearness(self, keys: set[str]) -> Vectors:
        """(groups,) cosines."""
        scores = np.zeros(self._size, np.float32)
        for key in sorted(keys & self._weights.keys()):
            groups, weights = self._weights[key]
            scores[groups] += self._rarity[key] * weights
        return scores / (math.hypot(*sorted(self._rarity.get(key, STRANGE_WORD) for key in keys)) or 1)
