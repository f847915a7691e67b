"""Random small networks, and their posteriors by brute force. Nothing here uses the engine or its tables' methods."""

import itertools

import numpy as np

from diagnostician.network import Network, Node, NoisyMax, Table


def random_row(random, size, zeros):
    row = random.dirichlet(np.ones(size)) * (random.random(size) >= zeros)
    row[random.integers(size)] += not row.any()
    return row / row.sum()


def random_network(seed, count=7, zeros=0.2, noisy=0.3):
    random, nodes = np.random.default_rng(seed), []
    for number in range(count):
        size = int(random.integers(2, 4))
        is_noisy = number > 1 and random.random() < noisy
        parents = [nodes[each] for each in random.permutation(number)[: 5 if is_noisy else random.integers(0, 4)]]
        shape = [len(parent.states) for parent in parents]
        if is_noisy:
            links = [(place, state) for place, states in enumerate(shape) for state in range(states - 1)]
            rows = np.array([random_row(random, size, zeros) for _ in links])
            table = NoisyMax(*np.array(links).T, rows, random_row(random, size, zeros))
        else:
            rows = [random_row(random, size, zeros) for _ in range(int(np.prod(shape)))]
            table = Table(np.reshape(rows, (*shape, size)))
        nodes.append(Node(f"n{number}", tuple("abc"[:size]), tuple(parent.name for parent in parents), table))
    return Network(nodes)


def random_evidence(seed, network, among=None):
    """Hard or soft evidence on up to three nodes."""
    random, evidence = np.random.default_rng(seed + 10**6), {}
    for node in random.permutation(len(network) if among is None else among)[: random.integers(0, 4)]:
        size = network.sizes[node]
        evidence[int(node)] = np.eye(size)[random.integers(size)] if random.random() < 0.7 else random.random(size)
    return evidence


def row_of(table, parent_states):
    if isinstance(table, Table):
        return table.values[tuple(parent_states)]
    links = zip(table.positions, table.states, table.rows, strict=True)
    row = table.otherwise
    for other in (row for place, state, row in links if parent_states[place] == state):
        combined = np.zeros(len(row))
        for one, two in itertools.product(range(len(row)), repeat=2):
            combined[min(one, two)] += row[one] * other[two]
        row = combined
    return row


def joint_of(network, evidence):
    """The unnormalised joint, with one axis per node."""
    joint = np.ones(network.sizes)
    for number, (node, parents) in enumerate(zip(network.nodes, network.parents, strict=True)):
        table = np.zeros([network.sizes[each] for each in (*parents, number)])
        for states in np.ndindex(table.shape[:-1]):
            table[states] = row_of(node.table, states) * evidence.get(number, 1)
        joint = np.einsum(joint, range(joint.ndim), table, [*parents, number], range(joint.ndim))
    return joint


def margin(joint, *nodes):
    return np.einsum(joint, range(joint.ndim), nodes) / joint.sum()


def mutual_information(joint, one, other):
    pair = margin(joint, one, other)
    apart = np.outer(pair.sum(axis=1), pair.sum(axis=0))
    return float((pair[pair > 0] * np.log2(pair[pair > 0] / apart[pair > 0])).sum())
