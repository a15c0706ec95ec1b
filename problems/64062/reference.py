"""Finds the least maximum of k stones in a row, with a queue of falling values."""

from __future__ import annotations

from collections import deque


def solution(stones: list[int], k: int) -> int:
    window: deque[int] = deque()
    crossings = max(stones)
    for index, stone in enumerate(stones):
        while window and stones[window[-1]] <= stone:
            window.pop()
        window.append(index)
        if window[0] == index - k:
            window.popleft()
        if index >= k - 1:
            crossings = min(crossings, stones[window[0]])
    return crossings
