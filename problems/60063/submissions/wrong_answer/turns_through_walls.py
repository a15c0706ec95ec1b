"""Turns without looking at the diagonal cell."""

from __future__ import annotations

from collections import deque


def solution(board: list[list[int]]) -> int:
    n = len(board)
    # Cells are numbered row by row, with a spare column so that no step wraps around.
    width = n + 1
    free = {r * width + c for r in range(n) for c in range(n) if board[r][c] == 0}
    goal = (n - 1) * width + n - 1
    seen = {(0, 1)}
    queue = deque([(0, 1, 0)])
    while queue:
        a, b, seconds = queue.popleft()
        if b == goal:
            return seconds
        for step in (1, width, -1, -width):
            moves = []
            if a + step in free and b + step in free:
                moves.append((a + step, b + step))
            if abs(step) != b - a:
                moves += [(pivot, pivot + step) for pivot in (a, b) if pivot + step in free]
            for move in moves:
                pair = (min(move), max(move))
                if pair not in seen:
                    seen.add(pair)
                    queue.append((*pair, seconds + 1))
    return -1
