"""Starts a search at each computer that no earlier search has reached."""

from __future__ import annotations


def solution(n: int, computers: list[list[int]]) -> int:
    seen = [False] * n
    networks = 0
    for start in range(n):
        if seen[start]:
            continue
        networks += 1
        stack = [start]
        while stack:
            here = stack.pop()
            for other in range(n):
                if computers[here][other] and not seen[other]:
                    seen[other] = True
                    stack.append(other)
    return networks
