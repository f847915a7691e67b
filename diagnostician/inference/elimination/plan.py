"""Plans for bucket elimination. Planning sees shapes only, so it can refuse before anything is allocated."""

import heapq
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

Scope = tuple[int, ...]
Sizes = Mapping[int, int]

CROWDED = 32  # Past this many neighbours a variable waits, without the cost of counting its fill.


@dataclass(slots=True)
class Bucket:
    """Multiplies its factors and its children's messages, and sums out `eliminated`. Axes are in elimination order."""

    eliminated: Scope
    kept: Scope
    factors: list[int]
    children: list[int]
    shape: tuple[int, ...] = ()
    # For each child: the shape that lines its message up with this bucket's axes.
    child_shapes: list[tuple[int, ...]] = field(default_factory=list)

    @property
    def scope(self) -> Scope:
        return self.eliminated + self.kept


@dataclass(frozen=True)
class Plan:
    """Buckets with children first. The last has no variables and collects the total."""

    buckets: list[Bucket]
    position: Mapping[int, int]  # Variable: its place in the elimination order.
    split: bool  # Whether some variable is summed out in several mini-buckets, which makes the result a guide only.

    @property
    def entries(self) -> int:
        return sum(math.prod(bucket.shape) for bucket in self.buckets)


def elimination_order(scopes: Iterable[Scope], sizes: Sizes) -> list[int]:
    """Greedily, the variable whose removal joins the least weight of strangers, and then makes the smallest table."""
    neighbours: dict[int, set[int]] = {variable: set() for variable in sizes}
    for scope in scopes:
        for variable in scope:
            neighbours[variable].update(scope)
    for variable, around in neighbours.items():
        around.discard(variable)
    size_of = sizes.__getitem__

    def score(variable: int) -> tuple[float, int, int]:
        around = neighbours[variable]
        if len(around) > CROWDED:
            return math.inf, len(around), variable
        fill = 0
        for other in around:
            if len(strangers := around - neighbours[other]) > 1:
                fill += sizes[other] * (sum(map(size_of, strangers)) - sizes[other])
        return fill, math.prod(map(size_of, around)), variable

    scores = {variable: score(variable) for variable in neighbours}
    heap, order = sorted(scores.values()), []
    while heap:
        best = heapq.heappop(heap)
        if scores.get(variable := best[-1]) != best:
            continue
        del scores[variable]
        order.append(variable)
        around = neighbours[variable]
        for other in around:
            if best[0] and len(around) <= CROWDED:  # A crowded bucket will be split, so its neighbours stay apart.
                neighbours[other] |= around - {other}
            neighbours[other].discard(variable)
        for other in around:
            scores[other] = score(other)
            heapq.heappush(heap, scores[other])
    return order


def make_plan(scopes: Sequence[Scope], sizes: Sizes, limit: int, merge_below: int = 0) -> Plan:
    """Buckets of at most `limit` entries, split into mini-buckets where needed.

    A bucket joins its parent while the two stay under `merge_below` entries: small tables cost more in calls than
    in arithmetic.
    """
    order = elimination_order(scopes, sizes)
    position = {variable: place for place, variable in enumerate(order)}
    # At each place wait (scope, number): factors count from 0, and messages from len(scopes).
    waiting: list[list[tuple[Scope, int]]] = [[] for _ in range(len(order) + 1)]

    def send(scope: Scope, number: int) -> None:
        waiting[min(map(position.__getitem__, scope), default=len(order))].append((scope, number))

    for number, scope in enumerate(scopes):
        send(scope, number)
    buckets: list[Bucket] = []
    for place, inputs in enumerate(waiting):
        for variables, numbers in _partition(inputs, sizes, limit):
            scope = tuple(sorted(variables, key=position.__getitem__))
            children = [number - len(scopes) for number in numbers if number >= len(scopes)]
            buckets.append(Bucket(scope[:1], scope[1:], [each for each in numbers if each < len(scopes)], children))
            if place < len(order):
                send(scope[1:], len(scopes) + len(buckets) - 1)
    split = len(buckets) > len(order) + 1
    if merge_below and not split:
        buckets = _merged(buckets, sizes, position, merge_below)
    for bucket in buckets:
        scope = bucket.scope
        bucket.shape = tuple(map(sizes.__getitem__, scope))
        for child in bucket.children:
            kept = buckets[child].kept
            bucket.child_shapes.append(tuple([sizes[each] if each in kept else 1 for each in scope]))
    return Plan(buckets, position, split)


def _partition(inputs: list[tuple[Scope, int]], sizes: Sizes, limit: int) -> list[tuple[set[int], list[int]]]:
    """The inputs in as few groups as fit the limit, largest first."""
    everything = {variable for scope, _ in inputs for variable in scope}
    if math.prod(map(sizes.__getitem__, everything)) <= limit:
        return [(everything, [number for _, number in inputs])]
    groups: list[tuple[set[int], list[int]]] = []
    for scope, number in sorted(inputs, key=lambda each: -math.prod(map(sizes.__getitem__, each[0]))):
        for variables, numbers in groups:
            if variables.issuperset(scope) or math.prod(map(sizes.__getitem__, variables.union(scope))) <= limit:
                variables.update(scope)
                numbers.append(number)
                break
        else:
            groups.append((set(scope), [number]))
    return groups


def _merged(buckets: list[Bucket], sizes: Sizes, position: Mapping[int, int], below: int) -> list[Bucket]:
    absorbed = set()
    for bucket in buckets[:-1]:
        for number in list(bucket.children):
            child = buckets[number]
            together = math.prod(sizes[variable] for variable in child.eliminated + bucket.scope)
            if together <= below or len(child.kept) == len(bucket.scope):
                bucket.eliminated = tuple(sorted(child.eliminated + bucket.eliminated, key=position.__getitem__))
                bucket.factors += child.factors
                bucket.children = [each for each in bucket.children if each != number] + child.children
                absorbed.add(number)
    renumbered = {old: new for new, old in enumerate(each for each in range(len(buckets)) if each not in absorbed)}
    for number in renumbered:
        buckets[number].children = [renumbered[child] for child in buckets[number].children]
    return [buckets[number] for number in renumbered]
