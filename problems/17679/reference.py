"""Keeps each column from the bottom up, so that blocks fall as others are taken out."""

from __future__ import annotations


def solution(m: int, n: int, board: list[str]) -> int:
    columns = [[row[x] for row in reversed(board)] for x in range(n)]
    removed = 0
    while True:
        marked: set[tuple[int, int]] = set()
        for x in range(n - 1):
            left, right = columns[x], columns[x + 1]
            for y in range(min(len(left), len(right)) - 1):
                if left[y] == left[y + 1] == right[y] == right[y + 1]:
                    marked.update([(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)])
        if not marked:
            return removed
        removed += len(marked)
        columns = [[block for y, block in enumerate(columns[x]) if (x, y) not in marked] for x in range(n)]
