"""Checks the limits, and that each report names two different users."""

from __future__ import annotations

import re


def solution(id_list: list[str], report: list[str], k: int) -> bool:
    users = set(id_list)
    if not (2 <= len(users) == len(id_list) <= 1000 and 1 <= len(report) <= 200_000 and 1 <= k <= 200):
        return False
    pairs = (line.partition(" ") for line in report)
    return all(re.fullmatch("[a-z]{1,10}", user) for user in users) and all(
        source in users and target in users and source != target for source, _, target in pairs
    )
