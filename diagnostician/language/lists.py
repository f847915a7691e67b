"""Items of a list that share a word with their neighbour."""

from collections.abc import Iterator

from diagnostician.language.lexicon import CONTENT, NOT, Word
from diagnostician.language.message import REACH, Message

LONGEST_LIST = 6  # Items that may share one head.


def shared_views(
    message: Message, part: int, matched: set[int], keys: set[str]
) -> Iterator[tuple[list[int], list[int]]]:
    """A short item of a list, and the item put in the place of its neighbour's last or first word.

    "pain in my neck and shoulders" gives "pain in my shoulders", and "neck and shoulder pain" gives "neck pain".
    `matched` are the places that a phrase has matched, and `keys` all that any phrase has.
    """
    for step in (-1, 1):
        item = _item(message, message.parts[part], step)
        solid = [place for place in item if substantial(message.words[place])]
        if not solid or len(message.content(item)) > 2 or any(message.words[each].key not in keys for each in solid):
            continue
        if (len(solid) > 1 and matched.issuperset(solid)) or message.kinds(item) & {"cannot", "habit"}:
            continue
        refers_back = step < 0 and "it" in message.words[item[0]].kinds
        head = _head(message, part, step, refers_back)
        if not head:
            continue
        cuts = [place for place in head if substantial(message.words[place])]
        kept = [place for place in head if (place < cuts[-1] if step < 0 else place > cuts[0])]
        # "dry skin and cough" is no dry cough: what is a finding by itself shares only as a description would.
        described = "quality" in message.kinds(item) or "copula" in message.kinds(kept[-2:] if step < 0 else kept[:2])
        placed = step > 0 and message.kinds(kept[:1]) & {"link", "partitive"} == {"link"}
        if refers_back:
            yield item, [place for place in head if message.words[place].key != NOT] + item
        elif kept and (described or placed or matched.isdisjoint(solid)):
            yield item, kept + item if step < 0 else item + kept


def substantial(word: Word) -> bool:
    return word.weight == CONTENT or "quality" in word.kinds


def _item(message: Message, part: range, step: int) -> list[int]:
    """The words of a part that could be an item: "shoulders" in "shoulders since Monday"."""
    item: list[int] = []
    begun = False
    for place in (part if step < 0 else part[::-1])[:REACH]:
        word = message.words[place]
        if step < 0 and begun and word.kinds & {"link", "when", "leads"} and "partitive" not in word.kinds:
            break
        if word.kinds & {"self", "verb", "pronoun"} and not (item and "it" in message.words[item[0]].kinds):
            return sorted(item) if step > 0 else []
        item.append(place)
        begun = begun or substantial(word)
    return sorted(item)


def _head(message: Message, part: int, step: int, refers_back: bool) -> list[int]:
    """The nearest part of the same list, in the direction of `step`, that has a word to lend."""
    for other in range(part + step, part + step * LONGEST_LIST, step):
        if not 0 <= other < len(message.parts) or not (refers_back or message.continues(max(other, other - step))):
            break
        places = list(message.parts[other][-REACH:] if step < 0 else message.parts[other][:REACH])
        if step > 0 and message.kinds(places[:1]) & {"self", "pronoun", "it", "verb"}:
            break
        count = sum(substantial(message.words[place]) or message.words[place].key == NOT for place in places)
        if count > (0 if refers_back else 1):
            return places if any(substantial(message.words[place]) for place in places) else []
    return []
