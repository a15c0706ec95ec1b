"""Names each hole and piece by the least of its four turns, and pairs equal names."""

from __future__ import annotations

from collections import Counter


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    matched = Counter(shapes(game_board, 0)) & Counter(shapes(table, 1))
    return sum(len(shape) * count for shape, count in matched.items())


def shapes(grid: list[list[int]], value: int) -> list[tuple[tuple[int, int], ...]]:
    left = {(x, y) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell == value}
    found = []
    while left:
        cells = [left.pop()]
        for x, y in cells:
            near = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            left -= near
            cells += near
        forms = []
        for _ in range(4):
            cells = sorted((y, -x) for x, y in cells)
            forms.append(tuple((x - cells[0][0], y - cells[0][1]) for x, y in cells))
        found.append(min(forms))
    return found
