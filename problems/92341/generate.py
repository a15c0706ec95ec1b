"""Lets cars come and go, over the whole day or in its last minutes."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    length = size if size <= 30 else size * size // 10
    source = Random(rng.randint(0, 10**9)) if size > 30 else rng
    span = 1439 if size > 30 else rng.choice([10, 90, 1439, 1439])
    fees = [
        rng.randint(1, rng.choice([span // 5, span])),
        rng.choice([0, 100_000, rng.randint(0, 100_000)]),
        rng.randint(1, rng.choice([3, 10, span])),
        rng.choice([1, 10_000, rng.randint(1, 10_000)]),
    ]
    cars = [source.randint(0, source.choice([20, 9999])) for _ in range(rng.randint(1 + length // 8, 1 + length // 2))]
    minutes = sorted(source.randint(1439 - span, 1439) for _ in range(length))
    minutes[0] = 0 if rng.randint(0, 3) == 3 else min(minutes[0], 1438)
    inside: set[int] = set()
    last: dict[int, int] = {}
    records = []
    for minute in minutes:
        car = source.choice(cars)
        if last.get(car) == minute or (minute == 1439 and car not in inside):
            continue
        records.append(f"{minute // 60:02}:{minute % 60:02} {car:04} {'OUT' if car in inside else 'IN'}")
        inside ^= {car}
        last[car] = minute
    return [fees, records]
