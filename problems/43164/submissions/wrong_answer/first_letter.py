"""Orders the destinations by their first letter alone."""

from __future__ import annotations


def solution(tickets: list[list[str]]) -> list[str]:
    flights: dict[str, list[str]] = {}
    for start, end in sorted(tickets, key=lambda ticket: ticket[1][0])[::-1]:
        flights.setdefault(start, []).append(end)
    trail, route = ["ICN"], []
    while trail:
        if flights.get(trail[-1]):
            trail.append(flights[trail[-1]].pop())
        else:
            route.append(trail.pop())
    return route[::-1]
