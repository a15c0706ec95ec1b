"""Takes the alphabetically first ticket until it is stuck."""

from __future__ import annotations


def solution(tickets: list[list[str]]) -> list[str]:
    flights: dict[str, list[str]] = {}
    for start, end in sorted(tickets, reverse=True):
        flights.setdefault(start, []).append(end)
    route = ["ICN"]
    while flights.get(route[-1]):
        route.append(flights[route[-1]].pop())
    return route
