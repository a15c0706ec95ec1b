"""Checks the statement's limits."""

from __future__ import annotations

import re


def solution(fees: list[int], records: list[str]) -> bool:
    limits = [(1, 1439), (0, 100_000), (1, 1439), (1, 10_000)]
    if len(fees) != 4 or not all(low <= fee <= high for fee, (low, high) in zip(fees, limits)):
        return False
    inside: set[str] = set()
    previous = "00:00"
    for record in records:
        if not re.fullmatch("([01][0-9]|2[0-3]):[0-5][0-9] [0-9]{4} (IN|OUT)", record):
            return False
        clock, car, action = record.split()
        if clock < previous or (action == "IN") == (car in inside) or (clock, action) == ("23:59", "IN"):
            return False
        inside ^= {car}
        previous = clock
    return 1 <= len(records) <= 1000 and len({record[:10] for record in records}) == len(records)
