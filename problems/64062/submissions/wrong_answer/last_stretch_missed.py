"""Never looks at the last k stones as a stretch of their own."""

from __future__ import annotations

from collections import deque


def solution(stones: list[int], k: int) -> int:
    window: deque[int] = deque()
    crossings = max(stones)
    for index, stone in enumerate(stones[:-1]):
        while window and stones[window[-1]] <= stone:
            window.pop()
        window.append(index)
        if window[0] == index - k:
            window.popleft()
        if index >= k - 1:
            crossings = min(crossings, stones[window[0]])
    return crossings
