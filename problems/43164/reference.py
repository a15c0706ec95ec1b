"""Follows Hierholzer's method, always taking the alphabetically first ticket."""

from __future__ import annotations


def solution(tickets: list[list[str]]) -> list[str]:
    flights: dict[str, list[str]] = {}
    for start, end in sorted(tickets, reverse=True):
        flights.setdefault(start, []).append(end)
    trail, route = ["ICN"], []
    while trail:
        if flights.get(trail[-1]):
            trail.append(flights[trail[-1]].pop())
        else:
            # A dead end must come last, so the route grows from its end.
            route.append(trail.pop())
    return route[::-1]
