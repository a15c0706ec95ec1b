"""Scatters walls, then opens a route that goes through as few of them as it can."""

from __future__ import annotations

from heapq import heappop, heappush
from random import Random


def open_route(board: list[list[int]]) -> None:
    n = len(board)
    width = n + 1
    wall = {r * width + c: board[r][c] for r in range(n) for c in range(n)}
    # For each pose, the pose before it and the two cells that the move needs.
    came: dict[tuple[int, int], tuple[int, ...]] = {}
    heap = [(0, 0, 1, (0, 1, 0, 1))]
    while True:
        cost, a, b, origin = heappop(heap)
        if (a, b) in came:
            continue
        came[a, b] = origin
        if b == n * width - 2:
            break
        for step in (1, width, -1, -width):
            p, q = a + step, b + step
            if p in wall and q in wall:
                for move in [(p, q)] if abs(step) == b - a else [(p, q), (a, p), (b, q)]:
                    if (min(move), max(move)) not in came:
                        heappush(heap, (cost + wall[p] + wall[q], min(move), max(move), (a, b, p, q)))
    while (a, b) != (0, 1):
        a, b, p, q = came[a, b]
        board[p // width][p % width] = board[q // width][q % width] = 0


def generate(rng: Random, size: int) -> list[object]:
    n = rng.randint(5, 5 + size // 4) if size <= 30 else min(size + 1, 100)
    source = rng if size <= 30 else Random(rng.randint(0, 10**9))
    winding = size % 2 == 1 if size > 30 else rng.randint(0, 4) == 4
    percent = 3 if winding else rng.choice([10, 20, 25, 30, 40] if size <= 30 else [15, 25])
    board = [[int(source.randint(0, 99) >= 100 - percent) for _ in range(n)] for _ in range(n)]
    if winding:
        for r in range(2, n - 1, 3):
            board[r] = [0, 0] + [1] * (n - 2) if r % 2 else [1] * (n - 2) + [0, 0]
        if rng.randint(0, 1):
            board = [list(column) for column in zip(*board)]
    board[0][0] = board[0][1] = 0
    open_route(board)
    return [board]
