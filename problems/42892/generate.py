"""Splits a row of x values into a tree, and gives each level one y."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    path = size % 2 == 1 if size > 30 else rng.randint(0, 5) == 5
    n = rng.randint(1, size) if size <= 30 else 10 * size + 10 if path else size * size
    depths = [0] * n
    spans = [(0, n, 0)]
    while spans:
        low, high, depth = spans.pop()
        if low < high:
            root = source.choice([low, high - 1]) if path else source.randint(low, high - 1)
            depths[root] = depth
            spans += [(low, root, depth + 1), (root + 1, high, depth + 1)]
    top = rng.choice([n, 3 * n, 100_000])
    xs = sorted(source.sample(range(top + 1), n))
    ys = sorted(source.sample(range(top + 1), max(depths) + 1), reverse=True)
    if rng.randint(0, 2) == 2:
        xs[0], xs[-1], ys[-1], ys[0] = 0, 100_000, 0, 100_000
    nodes = [[x, ys[depth]] for x, depth in zip(xs, depths)]
    source.shuffle(nodes)
    return [nodes]
