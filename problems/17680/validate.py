"""Checks the statement's limits."""

from __future__ import annotations

import re

NAME = re.compile("[A-Za-z]{1,20}")


def solution(cacheSize: int, cities: list[str]) -> bool:
    # The statement gives no least lengths, so an empty list and an empty name are left out.
    return 0 <= cacheSize <= 30 and 1 <= len(cities) <= 100_000 and all(map(NAME.fullmatch, cities))
