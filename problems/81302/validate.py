"""Checks the statement's limits."""

from __future__ import annotations

import re


def solution(places: list[list[str]]) -> bool:
    return len(places) == 5 and all(
        len(room) == 5 and all(re.fullmatch("[POX]{5}", row) for row in room) for room in places
    )
