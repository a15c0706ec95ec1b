"""Checks the board, and that the robot can reach the far corner."""

from __future__ import annotations


def solution(board: list[list[int]]) -> bool:
    n = len(board)
    if not 5 <= n <= 100 or any(len(row) != n or not set(row) <= {0, 1} for row in board):
        return False
    free = {(r, c) for r in range(n) for c in range(n) if board[r][c] == 0}
    # A pose is its upper left cell, and 1 if the robot stands upright.
    seen = set()
    stack = [(0, 0, 0)]
    while stack:
        r, c, v = pose = stack.pop()
        if pose in seen or (r, c) not in free or (r + v, c + 1 - v) not in free:
            continue
        seen.add(pose)
        stack += [(r + 1, c, v), (r - 1, c, v), (r, c + 1, v), (r, c - 1, v)]
        for y, x in ((r, c), (r - 1 + v, c - v)):
            if {(y, x), (y + 1, x), (y, x + 1), (y + 1, x + 1)} <= free:
                stack += [(y, x, 1 - v), (y + v, x + 1 - v, 1 - v)]
    return (n - 1, n - 2, 0) in seen or (n - 2, n - 1, 1) in seen
