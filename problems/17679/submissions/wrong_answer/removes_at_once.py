"""Removes a square as soon as it sees it, and so misses the squares that overlap it."""

from __future__ import annotations


def solution(m: int, n: int, board: list[str]) -> int:
    grid = [list(row) for row in board]
    while True:
        found = False
        for y in range(m - 1):
            for x in range(n - 1):
                if is_square(grid, y, x):
                    grid[y][x : x + 2] = grid[y + 1][x : x + 2] = ".."
                    found = True
        if not found:
            return sum(row.count(".") for row in grid)
        while fall(grid):
            pass


def is_square(grid: list[list[str]], y: int, x: int) -> bool:
    return grid[y][x] == grid[y][x + 1] == grid[y + 1][x] == grid[y + 1][x + 1] != "."


def fall(grid: list[list[str]]) -> bool:
    moved = False
    for y in range(len(grid) - 1, 0, -1):
        for x, block in enumerate(grid[y - 1]):
            if block != "." and grid[y][x] == ".":
                grid[y][x], grid[y - 1][x] = block, "."
                moved = True
    return moved
