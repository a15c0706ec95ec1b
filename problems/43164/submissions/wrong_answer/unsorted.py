"""Tries the tickets in the order of the input."""

from __future__ import annotations


def solution(tickets: list[list[str]]) -> list[str]:
    flights: dict[str, list[str]] = {}
    for start, end in reversed(tickets):
        flights.setdefault(start, []).append(end)
    trail, route = ["ICN"], []
    while trail:
        if flights.get(trail[-1]):
            trail.append(flights[trail[-1]].pop())
        else:
            route.append(trail.pop())
    return route[::-1]
