"""Makes safe rooms, and then changes a cell or two, so that the answer often rests on one pair."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    return [[make_room(rng, size) for _ in range(5)]]


def make_room(rng: Random, size: int) -> list[str]:
    cells = {(y, x): "O" for y in range(5) for x in range(5)}
    for _ in range(rng.randint(0, min(size, 6))):
        cells[rng.choice(list(cells))] = "X"
    for _ in range(rng.randint(size // 8, 2 + size // 3)):
        seat = rng.choice(list(cells))
        if not people_around(cells, seat):
            cells[seat] = "P"
    walls = [cell for cell in cells if cells[cell] == "O" and people_around(cells, cell) > 1]
    for cell in walls:
        cells[cell] = "X"
    change = rng.randint(0, 4)
    if change in (2, 3) and walls:
        cells[rng.choice(walls)] = "O"
    elif change == 4:
        cells[rng.choice(list(cells))] = "P"
    return ["".join(cells[y, x] for x in range(5)) for y in range(5)]


def people_around(cells: dict[tuple[int, int], str], cell: tuple[int, int]) -> int:
    y, x = cell
    return sum(cells.get(near) == "P" for near in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)])
