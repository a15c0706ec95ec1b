"""Turns the whole table four times, and slides each piece over each hole."""

from __future__ import annotations

from itertools import product


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    n = len(table)
    assert n <= 10, "Too large for a brute force."
    holes = regions(game_board, 0)
    filled = 0
    for _ in range(4):
        table = [[row[x] for row in reversed(table)] for x in range(n)]
        for piece in regions(table, 1):
            for hole in holes:
                (x, y), (to_x, to_y) = min(piece), min(hole)
                if {(a - x + to_x, b - y + to_y) for a, b in piece} == hole:
                    holes.remove(hole)
                    filled += len(hole)
                    for a, b in piece:
                        table[b][a] = 0
                    break
    return filled


def regions(grid: list[list[int]], value: int) -> list[set[tuple[int, int]]]:
    found: list[set[tuple[int, int]]] = []
    for x, y in product(range(len(grid)), repeat=2):
        if grid[y][x] == value:
            touching = [region for region in found if (x - 1, y) in region or (x, y - 1) in region]
            found = [region for region in found if region not in touching] + [{(x, y)}.union(*touching)]
    return found
