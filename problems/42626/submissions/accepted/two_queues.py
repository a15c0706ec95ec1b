"""Keeps the mixes in a queue of their own, since they come in rising order."""

from __future__ import annotations

from collections import deque


def solution(scoville: list[int], K: int) -> int:
    plain = deque(sorted(scoville))
    mixed: deque[int] = deque()

    def take_mildest() -> int:
        return (plain if plain and (not mixed or plain[0] <= mixed[0]) else mixed).popleft()

    mixes = 0
    while (mildest := take_mildest()) < K:
        if not plain and not mixed:
            return -1
        mixed.append(mildest + 2 * take_mildest())
        mixes += 1
    return mixes
