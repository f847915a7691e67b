"""A domain's words for its findings, as phrases that are indexed by one of their keys."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from diagnostician.domain.model import Variable
from diagnostician.domain.notation import wordings
from diagnostician.language.lexicon import CONTENT, IGNORED, NOT, Lexicon, Word

_SLOT = re.compile(r"(?<![A-Za-z])N(?![A-Za-z])")
_VAGUE = frozenset({"vague", "fine", "leads"})


class Phrase(NamedTuple):
    """A `state` of None names the finding itself. A `weak` phrase counts only where its subject is clear."""

    finding: str
    state: str | None
    words: list[Word]  # As written.
    keys: list[str]  # Of the words that must be there.
    weak: bool
    label: bool  # Taken from a label, which was written to be read and not to be matched.


class Pattern(NamedTuple):
    """The words on either side of an `N`."""

    finding: str
    before: list[Word]
    after: list[Word]


class Poles(NamedTuple):
    """The states that mean "it is so" and "it is not", where a finding has them."""

    yes: str | None
    no: str | None


class Phrasebook:
    def __init__(self, findings: Mapping[str, Variable], lexicon: Lexicon) -> None:
        self.lexicon, self.findings = lexicon, findings
        self.ancestors = cache(self._ancestors)
        self.family = cache(lambda name: {name} | self.ancestors(name))
        self.by_key: dict[str, list[Phrase]] = {}
        self.patterns: list[Pattern] = []
        self.poles = {name: self._poles(finding) for name, finding in findings.items()}
        self.vocabulary: set[str] = set()  # The words as the author spelled them.
        self.keys: set[str] = set()
        self._last_parts = {parts[-1].key for parts in lexicon.compounds.values()} | lexicon.compounds.keys()
        for finding in findings.values():
            self._add_finding(finding)
        self.keys |= lexicon.counts_as.keys()

    def _ancestors(self, name: str) -> set[str]:
        """The findings that this one follows up, leaving out who the person is."""
        parents = {each for each in self.findings[name].after if each in self.findings}
        parents = {each for each in parents if self.poles[each].yes or not self.findings[each].risk_factor}
        return parents.union(*map(self.ancestors, parents))

    def _poles(self, finding: Variable) -> Poles:
        if finding.is_yes_no:
            return Poles("yes", "no")
        kinds = {state: self.lexicon.word(" ".join(self.lexicon.split(state))).kinds for state in finding.offered}
        no = next((state for state in kinds if state == "no" or kinds[state] & {"no", "nope"}), None)
        yes = next((state for state in kinds if state == "yes" or "yes" in kinds[state]), None)
        others = [state for state in kinds if state != no]
        return Poles(yes or (others[0] if no and len(others) == 1 else None), no)

    def _add_finding(self, finding: Variable) -> None:
        subjects = []
        for words in self._alternatives(finding.label, bool(finding.also)):
            # A follow-up's label, such as "Worse at night", is written to be read under its parent's.
            self._add(finding, None, words, weak=is_vague(words) and bool(self.ancestors(finding.id)), label=True)
            subjects.append(words)
        for text in finding.also:
            if "N" in text and finding.ranges and len(sides := _SLOT.split(text)) == 2:
                self.patterns.append(Pattern(finding.id, *map(self.lexicon.words_of, sides)))
            else:
                subjects += self._add_written(finding, None, text)
        for state, texts in finding.state_words.items():
            for text in texts:
                self._add_written(finding, state, text)
        if not finding.is_yes_no:
            self._add_state_labels(finding, subjects)

    def _add_written(self, finding: Variable, state: str | None, text: str) -> list[list[Word]]:
        """Add one of the author's phrases, and return its wordings."""
        spelled_out = list(map(self._noted, wordings(text)))
        for words in spelled_out:
            self._add(finding, state, words)
        return spelled_out

    def _add_state_labels(self, finding: Variable, subjects: list[list[Word]]) -> None:
        """A state's label counts beside the subject, as in "the light is amber", and alone if it is specific."""
        parents = [self.findings[name] for name in finding.after if name in self.ancestors(finding.id)]
        subjects = subjects + [self.lexicon.words_of(each.label) for each in parents]
        subject_keys = {word.key for words in subjects for word in words if word.weight > IGNORED}
        for state in finding.offered:
            if state in self.poles[finding.id] and len(finding.offered) == 2:
                continue
            for words in self._alternatives(finding.state_label(state), False):
                named = not subject_keys.isdisjoint(word.key for word in words)
                if not finding.ranges:
                    vague = is_vague(words) or (bool(parents) and not named) or len(words[0].text) == len(words) == 1
                    self._add(finding, state, words, weak=vague, label=True)
                if not named and not any(word.text[0].isdigit() for word in words):
                    for subject in subjects:
                        self._add(finding, state, subject + words, label=True)

    def _noted(self, text: str) -> list[Word]:
        pieces = self.lexicon.split(text)
        self.vocabulary.update(pieces)
        return self.lexicon.words(pieces)

    def _alternatives(self, label: str, has_others: bool) -> Iterator[list[Word]]:
        """ "Swollen lips, eyelids or face" as three phrases. "A fit or seizure" is left to the author's own words."""
        words = self._noted(label)
        place = next((place for place, word in enumerate(words[1:-1], 1) if "or" in word.kinds), None)
        if place is None:
            yield from [words] if words else []
            return
        start = place - 1
        while start >= 2 and "comma" in words[start - 1].kinds:
            start -= 2
        for choice in words[start : place + 2 : 2]:
            phrase = [*words[:start], choice, *words[place + 2 :]]
            if not has_others or sum(word.weight > IGNORED for word in phrase) > 1:
                yield phrase

    def _add(
        self, finding: Variable, state: str | None, words: list[Word], weak: bool = False, label: bool = False
    ) -> None:
        keys = [word.key for word in words if word.weight > IGNORED]
        if not keys or keys == [NOT]:
            return
        weak = weak or (bool(finding.after) and len(keys) == 1 and is_vague(words) and bool(self.ancestors(finding.id)))
        phrase = Phrase(finding.id, state, words, keys, weak, label)
        self._index(phrase)
        if not self._last_parts.isdisjoint(keys):
            for other in self._respellings(words, keys):
                self._index(phrase._replace(words=other, keys=[word.key for word in other if word.weight > IGNORED]))

    def _respellings(self, words: list[Word], keys: list[str]) -> Iterator[list[Word]]:
        """ "bad headache" as "bad head pain", and "ear pain" as "earache"."""
        for whole, parts in self.lexicon.compounds.items():
            if whole in keys:
                yield [each for word in words for each in (parts if word.key == whole else [word])]
            elif parts[0].key in keys and parts[-1].key in keys:
                rest = [word for word in words if word.key != parts[0].key]
                yield [Word(whole, whole) if word.key == parts[-1].key else word for word in rest]

    def _index(self, phrase: Phrase) -> None:
        # A long word tends to be a rare one, so few phrases are tried in vain.
        anchor = max(phrase.keys, key=len)
        self.by_key.setdefault(anchor, []).append(phrase)
        self.keys.update(phrase.keys)


def is_vague(words: list[Word]) -> bool:
    return all(word.weight < CONTENT or word.kinds & _VAGUE or word.text.isdigit() for word in words)
