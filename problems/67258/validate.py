"""Checks the statement's limits."""

from __future__ import annotations

import re


def solution(gems: list[str]) -> bool:
    return 1 <= len(gems) <= 100_000 and all(re.fullmatch("[A-Z]{1,10}", gem) for gem in set(gems))
