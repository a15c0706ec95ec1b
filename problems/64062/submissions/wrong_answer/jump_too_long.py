"""Lets a friend jump over k worn-out stones, but a jump of k clears only k - 1."""

from __future__ import annotations

from collections import deque


def solution(stones: list[int], k: int) -> int:
    window: deque[int] = deque()
    crossings = max(stones)
    for index, stone in enumerate(stones):
        while window and stones[window[-1]] <= stone:
            window.pop()
        window.append(index)
        if window[0] == index - k - 1:
            window.popleft()
        if index >= k:
            crossings = min(crossings, stones[window[0]])
    return crossings
