"""Running a plan: up for the conditionals and the total, and down for the beliefs.

Every array ends in a batch axis, usually of size 1, whose columns are separate problems on the same plan.
"""

import math
from collections.abc import Sequence

import numpy as np

from diagnostician.errors import ImpossibleEvidence
from diagnostician.inference.elimination.factors import BATCH, Factor
from diagnostician.inference.elimination.plan import Bucket, Plan, Scope, make_plan
from diagnostician.network import Floats
from diagnostician.network.tables import LOG_ZERO


def plan_for(factors: Sequence[Factor], limit: int) -> Plan:
    sizes = {variable: size for scope, logs in factors for variable, size in zip(scope, logs.shape, strict=True)}
    scopes = [factor.scope for factor in factors]
    if sizes.pop(BATCH, None):
        scopes = [tuple(variable for variable in scope if variable != BATCH) for scope in scopes]
    return make_plan(scopes, sizes, limit)


def aligned(scope: Scope, values: Floats, axes: Scope) -> Floats:
    """`values` with its axes in the order of `axes`, and size 1 along those that it lacks."""
    places = [axes.index(variable) for variable in scope]
    shape = [1] * len(axes)
    for place, size in zip(places, values.shape, strict=True):
        shape[place] = size
    return values.transpose(sorted(range(len(places)), key=places.__getitem__)).reshape(shape)


def own_logs(bucket: Bucket, factors: Sequence[Factor]) -> Floats:
    """The log product of the bucket's own factors, ready to broadcast to (*shape, batch)."""
    axes = (*bucket.scope, BATCH)
    parts = sorted((aligned(*factors[number], axes) for number in bucket.factors), key=np.size)
    return sum(parts[1:], parts[0]) if parts else np.zeros([1] * len(axes))


def eliminate(plan: Plan, logs: Sequence[Floats]) -> tuple[list[Floats], Floats]:
    """Each bucket's (eliminated, kept, batch) conditional, and the (batch,) log totals, from its `own_logs`."""
    conditionals: list[Floats] = []
    messages: list[Floats] = []
    for bucket, product in zip(plan.buckets, logs, strict=True):
        for child, shape in zip(bucket.children, bucket.child_shapes, strict=True):
            product = product + messages[child].reshape(*shape, -1)
        product = product.reshape(math.prod(bucket.shape[:1]), -1, product.shape[-1])
        # Each column leaves logs on its own scale, so no amount of evidence underflows.
        peak = np.maximum.reduce(product)
        conditional = product - peak
        np.exp(conditional, out=conditional)
        total = np.add.reduce(conditional)
        conditional /= total
        conditionals.append(conditional)
        messages.append(np.log(total, out=total) + peak)
    # Splitting only raises the total, so a total of zero is proof either way.
    if messages[-1].max() < LOG_ZERO / 2:
        raise ImpossibleEvidence
    return conditionals, messages[-1][0]


def distribute(plan: Plan, conditionals: Sequence[Floats], weights: Floats) -> list[Floats]:
    """Each bucket's (*shape, batch) joint belief in an unsplit plan. The columns sum to the (batch,) `weights`."""
    margins = {len(plan.buckets) - 1: weights}
    beliefs: list[Floats] = []
    for number in reversed(range(len(plan.buckets))):
        bucket = plan.buckets[number]
        belief = (conditionals[number] * margins.pop(number)).reshape(*bucket.shape, -1)
        beliefs.append(belief)
        for child, shape in zip(bucket.children, bucket.child_shapes, strict=True):
            summed = tuple([axis for axis, size in enumerate(shape) if size == 1])
            margins[child] = np.add.reduce(belief, summed).reshape(-1, len(weights))
    return beliefs[::-1]
