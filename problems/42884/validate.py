"""Check the limits of the statement."""

from __future__ import annotations


def solution(routes: list[list[int]]) -> bool:
    # The statement does not say whether a car may drive backwards, so none does.
    return 1 <= len(routes) <= 10_000 and all(
        len(route) == 2 and -30_000 <= route[0] <= route[1] <= 30_000 for route in routes
    )
