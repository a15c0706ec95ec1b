"""Walks among a few hubs, adds stopovers, and shuffles the tickets."""

from __future__ import annotations

from random import Random
from string import ascii_uppercase


def code(number: int) -> str:
    return "".join(ascii_uppercase[number // place % 26] for place in (676, 26, 1))


def generate(rng: Random, size: int) -> list[object]:
    numbers = rng.choice([range(26**3), range(6), range(5455, 5485)])
    hubs = ["ICN"] + [code(n) for n in rng.sample(numbers, rng.randint(3, 5)) if code(n) != "ICN"]
    hubs = hubs[: rng.randint(3, 6)]
    route = ["ICN"]
    # The site accepts solutions that list every route, so only a few flights offer a choice.
    most = min(size + 1, 10)
    for _ in range(rng.randint(max(2, most // 2), most)):
        route.append(rng.choice([hub for hub in hubs if hub != route[-1]]))
    if len(set(route)) < 3:
        route.append(next(hub for hub in hubs if hub not in route))
    if size > 30:
        bulk = Random(rng.randint(0, 10**9))
        stopovers = [code(n) for n in bulk.sample(range(26**3), 9_990 * size**6 // 100**6)]
        for airport in stopovers:
            if airport not in hubs:
                route.insert(bulk.randint(1, len(route)), airport)
    tickets = [[start, end] for start, end in zip(route, route[1:])]
    (bulk if size > 30 else rng).shuffle(tickets)
    return [tickets]
