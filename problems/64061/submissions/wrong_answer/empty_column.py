"""It puts a 0 into the basket when the column is empty."""

from __future__ import annotations


def solution(board: list[list[int]], moves: list[int]) -> int:
    columns = [[doll for doll in reversed(column) if doll] for column in zip(*board)]
    basket: list[int] = []
    removed = 0
    for move in moves:
        column = columns[move - 1]
        doll = column.pop() if column else 0
        if basket and basket[-1] == doll:
            basket.pop()
            removed += 2
        else:
            basket.append(doll)
    return removed
