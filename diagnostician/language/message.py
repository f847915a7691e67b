"""A message as words, with its numbers read and its parts marked."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise, takewhile

from diagnostician.language.lexicon import BORDER, CONTENT, Lexicon, Word, fold, kinds_of

_NUMBER = re.compile(r"(-?\d{1,9}(?:,\d{3})*(?:[.,]\d{1,4})?)(?:-\d+)?([^\W\d]*)")
_TOKEN = re.compile(r"\S+|\n")
_LETTERS = re.compile(r"(?<![\w'’])[a-z]+(?![\w'’])")
_THOUSANDS = re.compile(r",(?=\d{3}(?!\d))")
_OLDEST_WITH_LETTER = 90  # From here on, "98F" is a temperature.
MANY = 9
REACH = 12  # How many words away one word can bear on another. It keeps reading linear in the length.


class Message:
    """`words`, and the parts between borders. `part[i]` is the part of word i; a border opens the part after it."""

    def __init__(self, text: str, lexicon: Lexicon, correct: Callable[[str], str]) -> None:
        self.text, self.lexicon = text, lexicon
        self._correct = correct
        typed = [(start, each) for start, piece in _pieces(text, lexicon) for each in _unglue(correct(piece), lexicon)]
        pieces = list(_with_ages([piece for _, piece in typed], lexicon))
        placed = lexicon.placed_words([piece for _, piece in pieces])
        self.words = _with_numbers([word._replace(start=typed[pieces[at][0]][0]) for at, word in placed], lexicon)
        self.part: list[int] = []
        self.parts: list[range] = []
        start = 0
        for place, word in enumerate(self.words):
            if word.weight == BORDER:
                if place > start:
                    self.parts.append(range(start, place))
                start = place + 1
            self.part.append(len(self.parts))
        self.parts.append(range(start, len(self.words)))
        self._joints = [self.kinds(range(left.stop, right.start)) for left, right in pairwise(self.parts)]
        self.sentence = list(accumulate(("end" in joint for joint in self._joints), initial=0))  # By part.

    def words_at(self, places: range) -> list[Word]:
        return self.words[places.start : places.stop]

    def typed(self, places: range) -> str:
        """The text of these words, as it was typed."""
        later = (word.start for word in self.words[places.stop : places.stop + REACH])
        end = next((start for start in later if start > self.words[places[-1]].start), len(self.text))
        return self.text[self.words[places.start].start : end].strip()

    def spelled(self, places: range) -> str:
        """The same for the model: without typos, and with "lots of" for a large count, since it cannot count."""
        text = self.typed(places).lower()
        for place in places[1:-1] if self.lexicon.many else ():
            before, word, following = self.words[place - 1 : place + 2]
            counts = (
                following.weight == CONTENT and following.kinds.isdisjoint(("leads", "ago"))
            ) or "partitive" in following.kinds
            if (word.value or 0) >= MANY and not word.unit and counts and self.lexicon.is_past(before):
                text = text.replace(self.typed(range(place, place + 1)).lower(), self.lexicon.many, 1)
        return _LETTERS.sub(lambda word: self._correct(word[0]), text)

    def kinds_after(self, places: range) -> frozenset[str]:
        """The kinds of the borders that follow."""
        following = self.words[places.stop : places.stop + REACH]
        return kinds_of(takewhile(lambda word: word.weight == BORDER, following))

    def joint(self, part: int) -> frozenset[str]:
        """The kinds of the borders that stand before a part."""
        return self._joints[part - 1] if 0 < part < len(self.parts) else frozenset({"end"})

    def continues(self, part: int) -> bool:
        """Whether a part may be the next item of a list."""
        return self.joint(part).isdisjoint(("end", "but"))

    def before(self, place: int) -> range:
        """The places before this one in its part, nearest first."""
        return range(place - 1, max(self.parts[self.part[place]].start, place - REACH) - 1, -1)

    def after(self, place: int) -> range:
        return range(place + 1, min(self.parts[self.part[place]].stop, place + REACH))

    def kinds(self, places: range | list[int]) -> frozenset[str]:
        return frozenset().union(*[self.words[place].kinds for place in places])

    def content(self, places: range | list[int]) -> list[int]:
        return [place for place in places if self.words[place].weight == CONTENT]


def _pieces(text: str, lexicon: Lexicon) -> Iterator[tuple[int, str]]:
    """Each piece after its start in the text. One that folding has altered starts where the one before it ends."""
    for token in _TOKEN.finditer(text):
        folded, at = fold(token[0]), 0
        for piece in lexicon.split(token[0] + " "):
            found = folded.find(piece, at, at + len(piece) + 2)
            yield token.start() + min(max(found, at), len(token[0]) - 1), piece
            at = max(found, at) + len(piece)


def _unglue(piece: str, lexicon: Lexicon) -> tuple[str, ...]:
    """ "101f" and "3days" as a number and a unit. A code such as "0x80070035" stays whole."""
    glued = _NUMBER.fullmatch(piece) if piece[0] == "-" or piece[0].isdigit() else None
    return (glued[1], glued[2]) if glued and glued[2] in lexicon.known else (piece,)


def _with_ages(pieces: list[str], lexicon: Lexicon) -> Iterator[tuple[int, str]]:
    """Spell out the age in "34F", "34, male" and "female, 34". Each piece comes after the place that it is from."""
    sexes = lexicon.age["with"]
    skip = -1
    for place, piece in enumerate(pieces):
        if place != skip:
            yield place, piece
        if not (piece.isdecimal() and len(piece) < 3):
            continue
        before = [each for each in pieces[max(place - 2, 0) : place] if each != ","][-1:]
        after = [each for each in pieces[place + 1 : place + 3] if each not in ",/"][:1]
        opens = not before or not lexicon.word(before[0]).kinds.isdisjoint(("self", "copula", "comma", "article"))
        apart = place < 4 or pieces[place - 1] in ",.("
        if after and after[0] in sexes and (len(after[0]) > 1 or (int(piece) < _OLDEST_WITH_LETTER and apart)):
            if opens or len(after[0]) > 1 or before[0] not in lexicon.known:
                yield from ((place, each) for each in (*lexicon.split(lexicon.age["as"]), sexes[after[0]]))
                skip = pieces.index(after[0], place)
        elif before and before[0] in sexes and len(before[0]) > 1 and not (after and after[0] in lexicon.units):
            yield from ((place, each) for each in lexicon.split(lexicon.age["as"]))


def _value(word: Word, lexicon: Lexicon) -> float | None:
    if word.text[0] != "-" and not word.text[0].isdigit():
        return lexicon.numbers.get(word.text)
    typed = _NUMBER.fullmatch(word.text)
    return float(_THOUSANDS.sub("", typed[1]).replace(",", ".")) if typed and not typed[2] else None


def _with_numbers(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """Give each number its value and unit. "thirty four" is one number, and "2 or 3 days" is its lower end."""
    read: list[Word] = []
    for word in words:
        value, last = _value(word, lexicon), read[-1] if read else None
        if value is None:
            unit = lexicon.units.get(word.text)
            if unit and last and last.value is not None and not last.unit:
                read[-1] = last._replace(unit=unit)
            elif unit and last and last.text in lexicon.ones and unit.measure == "time":
                read[-1] = last._replace(value=1.0, unit=unit)
            read.append(word)
        elif (
            last and last.value and last.value >= 20 and value < 10 and {last.text, word.text} <= lexicon.numbers.keys()
        ):
            read[-1] = last._replace(value=last.value + value)
        elif last and last.text in lexicon.between and len(read) > 1 and 0 < (read[-2].value or 0) < value:
            read.pop()
        else:
            read.append(word._replace(value=value))
    return read
