"""Grows a binary tree whose branches often hide sheep behind wolves."""

from __future__ import annotations

from random import Random


def count_orders(info: list[int], parents: list[int]) -> int:
    """Counts the calls of a search that tries every order of visits."""
    total = 0
    layer = {(1, 1): 1}
    while layer:
        total += sum(layer.values())
        following: dict[tuple[int, int], int] = {}
        for (visited, lead), ways in layer.items():
            for node in range(1, len(info)):
                if visited >> parents[node] & 1 and not visited >> node & 1 and lead > info[node]:
                    state = (visited | 1 << node, lead + 1 - 2 * info[node])
                    following[state] = following.get(state, 0) + ways
        layer = following
    return total


def generate(rng: Random, size: int) -> list[object]:
    n = 17 if size > 30 else rng.randint(min(12, 2 + size // 3), min(17, 2 + size))
    info, parents, places = [0], [0], [0, 0]
    branches = rng.randint(0, 2)
    while len(info) < n:
        if branches:
            chain = [1] * (rng.randint(1, 3) if len(info) > 1 else 0) + [0] * rng.randint(1, 3)
        else:
            chain = [int(rng.randint(0, 4) > 2)]
        place = rng.randrange(len(places))
        for animal in chain[: n - len(info)]:
            parents.append(places.pop(place))
            places += [len(info)] * 2
            info.append(animal)
            place = -1
    # The site accepts searches through every order, so sheep become wolves until such a search is quick.
    while count_orders(info, parents) > 30_000:
        info[max(node for node in range(n) if info[node] == 0)] = 1
    names = [0, *rng.sample(range(1, n), n - 1)]
    edges = [[names[parents[node]], names[node]] for node in range(1, n)]
    rng.shuffle(edges)
    return [[info[names.index(name)] for name in range(n)], edges]
