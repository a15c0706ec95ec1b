"""The board is square, and no doll hangs above an empty cell."""

from __future__ import annotations


def solution(board: list[list[int]], moves: list[int]) -> bool:
    side = len(board)
    return (
        5 <= side <= 30
        and all(len(row) == side and all(0 <= cell <= 100 for cell in row) for row in board)
        and all(below or not above for upper, lower in zip(board, board[1:]) for above, below in zip(upper, lower))
        and 1 <= len(moves) <= 1000
        and all(1 <= move <= side for move in moves)
    )
