"""Says whether an input is within the limits."""

from __future__ import annotations


def solution(game_board: list[list[int]], table: list[list[int]]) -> bool:
    n = len(game_board)
    return 3 <= n <= 50 and legal(game_board, n, 0) and legal(table, n, 1)


def legal(grid: list[list[int]], n: int, value: int) -> bool:
    if len(grid) != n or any(len(row) != n or not set(row) <= {0, 1} for row in grid):
        return False
    left = {(x, y) for x in range(n) for y in range(n) if grid[y][x] == value}
    sizes = []
    while left:
        cells = [left.pop()]
        for x, y in cells:
            near = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            left -= near
            cells += near
        sizes.append(len(cells))
    return 1 <= max(sizes, default=0) <= 6
