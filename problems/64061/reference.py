"""The columns and the basket are stacks."""

from __future__ import annotations


def solution(board: list[list[int]], moves: list[int]) -> int:
    columns = [[doll for doll in reversed(column) if doll] for column in zip(*board)]
    basket: list[int] = []
    removed = 0
    for move in moves:
        column = columns[move - 1]
        if not column:
            continue
        doll = column.pop()
        if basket and basket[-1] == doll:
            basket.pop()
            removed += 2
        else:
            basket.append(doll)
    return removed
