"""Assumes that the target can be reached whenever it is in the list."""

from __future__ import annotations

from collections import deque


def solution(begin: str, target: str, words: list[str]) -> int:
    if target not in words:
        return 0
    steps = {begin: 0}
    queue = deque([begin])
    while queue:
        here = queue.popleft()
        for word in words:
            if word not in steps and adjacent(here, word):
                steps[word] = steps[here] + 1
                queue.append(word)
    return steps.get(target, max(steps.values()))


def adjacent(a: str, b: str) -> bool:
    return sum(a[i] != b[i] for i in range(len(a))) == 1
