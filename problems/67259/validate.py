"""The board is square, and empty cells join its two corners."""

from __future__ import annotations


def solution(board: list[list[int]]) -> bool:
    n = len(board)
    if not 3 <= n <= 25 or any(len(row) != n or not set(row) <= {0, 1} for row in board):
        return False
    unreached = {(r, c) for r in range(n) for c in range(n) if board[r][c] == 0}
    stack = [(0, 0)]
    while stack:
        r, c = stack.pop()
        if (r, c) in unreached:
            unreached.remove((r, c))
            stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    return board[-1][-1] == 0 and (n - 1, n - 1) not in unreached
