"""Lists every route, and takes the least."""

from __future__ import annotations


def solution(tickets: list[list[str]]) -> list[str]:
    assert len(tickets) <= 11, "Too large for a brute force."
    unused = tuple(sorted((start, end) for start, end in tickets))
    routes: set[tuple[tuple[str, ...], tuple[tuple[str, str], ...]]] = {(("ICN",), unused)}
    for _ in tickets:
        routes = {
            ((*route, end), left[:i] + left[i + 1 :])
            for route, left in routes
            for i, (start, end) in enumerate(left)
            if start == route[-1]
        }
    return list(min(routes)[0])
