"""Bookings in a part of the day, many of which start about ten minutes after another ends."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    count = rng.randint(1, size + 1) if size <= 30 else size * 10
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    first, last = rng.choice([(0, 1439), (0, 1439), (0, 130), (530, 730), (1370, 1439)])
    longest = rng.choice([5, 30, 120, 1439])
    times: list[tuple[int, int]] = []
    for _ in range(count):
        start = source.randint(first, last - 1)
        if times and source.randint(0, 2):
            following = source.choice(times)[1] + source.choice([10, 9, 10, 11, 0, 5])
            start = following if following < last else start
        times.append((start, min(last, start + source.randint(1, longest))))
    source.shuffle(times)
    return [[[f"{time // 60:02}:{time % 60:02}" for time in pair] for pair in times]]
