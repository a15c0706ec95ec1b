"""Keeps the tickets in a set."""

from __future__ import annotations


def solution(tickets: list[list[str]]) -> list[str]:
    flights: dict[str, list[str]] = {}
    for start, end in sorted({(a, b) for a, b in tickets}, reverse=True):
        flights.setdefault(start, []).append(end)
    trail, route = ["ICN"], []
    while trail:
        if flights.get(trail[-1]):
            trail.append(flights[trail[-1]].pop())
        else:
            route.append(trail.pop())
    return route[::-1]
