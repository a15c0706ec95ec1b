"""Builds and removes parts in a small window of the wall, so that they depend on each other."""

from __future__ import annotations

from random import Random

PILLAR, BEAM = 0, 1


def generate(rng: Random, size: int) -> list[object]:
    n = rng.choice([5, 6, 12, 100]) if size <= 30 else size
    windows = [(3, 1), (4, 2), (2, 3), (5, 2), (1, 5)] if size <= 30 else [(12, 8), (n, 1), (1, n), (6, 4)]
    width, height = rng.choice(windows)
    left = rng.choice([0, n - width, min(8, n - width)])
    count = rng.randint(size, 3 * size) if size <= 30 else size * size // 10
    if size > 30:
        rng = Random(rng.randint(0, 10**9))
    places = [(x, y, PILLAR) for x in range(left, left + width + 1) for y in range(height)]
    places += [(x, y, BEAM) for x in range(left, left + width) for y in range(1, height + 1)]
    built: set[tuple[int, int, int]] = set()
    commands = []
    for _ in range(count):
        action = rng.choice(["build", "remove", "build", "any", "build", "remove"])
        if action == "build":
            options = [part for part in places if part not in built and stands(built, *part)]
        else:
            options = sorted(built) if action == "remove" else places
        part = rng.choice(options or places)
        commands.append([*part, int(part not in built)])
        changed = built ^ {part}
        if all(stands(changed, *other) for other in changed):
            built = changed
    return [n, commands]


def stands(built: set[tuple[int, int, int]], x: int, y: int, kind: int) -> bool:
    if kind == PILLAR:
        return y == 0 or (x, y - 1, PILLAR) in built or (x - 1, y, BEAM) in built or (x, y, BEAM) in built
    on_pillar = (x, y - 1, PILLAR) in built or (x + 1, y - 1, PILLAR) in built
    return on_pillar or ((x - 1, y, BEAM) in built and (x + 1, y, BEAM) in built)
