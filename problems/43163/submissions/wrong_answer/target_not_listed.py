"""Steps to the target even if the target is not in the list."""

from __future__ import annotations

from collections import deque


def solution(begin: str, target: str, words: list[str]) -> int:
    steps = {begin: 0}
    queue = deque([begin])
    while queue:
        here = queue.popleft()
        for word in [*words, target]:
            if word not in steps and adjacent(here, word):
                steps[word] = steps[here] + 1
                queue.append(word)
    return steps.get(target, 0)


def adjacent(a: str, b: str) -> bool:
    return sum(a[i] != b[i] for i in range(len(a))) == 1
