"""Makes applicants and queries that share their scores, with many wildcards."""

from __future__ import annotations

from random import Random

TRAITS = [["cpp", "java", "python"], ["backend", "frontend"], ["junior", "senior"], ["chicken", "pizza"]]


def generate(rng: Random, size: int) -> list[object]:
    length = max(size, round(100_000 ** (size / 100)))
    source = Random(rng.randint(0, 10**9)) if size > 30 else rng
    highest = 100_000 if size > 30 else rng.choice([3, 12, 200, 100_000])
    scores = [source.randint(1, highest) for _ in range(1 + length // 4)] + [1, highest]
    info = [
        " ".join([source.choice(values) for values in TRAITS] + [str(source.choice(scores))])
        for _ in range((length + 1) // 2)
    ]
    scores += [source.randint(1, highest) for _ in range(1 + length // 8)]
    wildcards = ["-"] * (6 if size > 60 else rng.choice([1, 3, 6]))
    options = [wildcards + values for values in TRAITS]
    query = [
        " and ".join([source.choice(values) for values in options]) + f" {source.choice(scores)}" for _ in range(length)
    ]
    return [info, query]
