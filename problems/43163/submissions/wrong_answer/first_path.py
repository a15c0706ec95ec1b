"""Returns the first path that a depth-first search finds, which may not be the shortest."""

from __future__ import annotations


def solution(begin: str, target: str, words: list[str]) -> int:
    seen = set()
    stack = [(begin, 0)]
    while stack:
        here, steps = stack.pop()
        if here == target:
            return steps
        if here not in seen:
            seen.add(here)
            stack += [(word, steps + 1) for word in reversed(words) if word not in seen and adjacent(here, word)]
    return 0


def adjacent(a: str, b: str) -> bool:
    return sum(a[i] != b[i] for i in range(len(a))) == 1
