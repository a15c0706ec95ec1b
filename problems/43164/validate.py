"""Checks the limits, and that one route from ICN uses every ticket."""

from __future__ import annotations

import re
from collections import Counter


def solution(tickets: list[list[str]]) -> bool:
    # Tickets may repeat. A flight to its own airport is not clearly allowed, so it is left out.
    if any(len(ticket) != 2 or ticket[0] == ticket[1] for ticket in tickets):
        return False
    airports = {airport for ticket in tickets for airport in ticket}
    if not 3 <= len(airports) <= 10_000 or not all(re.fullmatch("[A-Z]{3}", airport) for airport in airports):
        return False
    flights: dict[str, list[str]] = {}
    surplus = Counter(["ICN"])
    for start, end in tickets:
        flights.setdefault(start, []).append(end)
        surplus[start] -= 1
        surplus[end] += 1
    reached = ["ICN"]
    for airport in reached:
        reached.extend(flights.pop(airport, []))
    return not flights and min(surplus.values()) >= 0
