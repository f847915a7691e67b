"""Plans for bucket elimination. Planning sees shapes only, so it can refuse before anything is allocated."""

import heapq
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

Scope = tuple[int, ...]
Sizes = Mapping[int, int]

CROWDED = 32  # Past this many neighbours a variable waits, without the cost of counting its fill.


@dataclass(slots=True)
class Bucket:
    """Multiplies its factors and its children's messages, and sums out the first variable of its scope."""

    scope: Scope  # In elimination order.
    shape: tuple[int, ...]
    factors: list[int]
    children: list[int]
    child_shapes: list[tuple[int, ...]]  # For each child: the shape that lines its message up with these axes.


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


def make_plan(scopes: Sequence[Scope], sizes: Sizes, limit: int) -> Plan:
    """Buckets of at most `limit` entries, split into mini-buckets where needed."""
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
            shape, own = tuple(map(sizes.__getitem__, scope)), [each for each in numbers if each < len(scopes)]
            shapes = [tuple([sizes[each] if each in buckets[at].scope else 1 for each in scope]) for at in children]
            buckets.append(Bucket(scope, shape, own, children, shapes))
            if place < len(order):
                send(scope[1:], len(scopes) + len(buckets) - 1)
    return Plan(buckets, position, len(buckets) > len(order) + 1)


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
