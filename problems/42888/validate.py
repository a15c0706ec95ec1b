"""Checks the statement's limits."""

from __future__ import annotations

import re

LINE = re.compile("(Enter|Change)( [A-Za-z0-9]{1,10}){2}|Leave [A-Za-z0-9]{1,10}")


def solution(record: list[str]) -> bool:
    inside: set[str] = set()
    for line in record:
        if not LINE.fullmatch(line):
            return False
        action, user = line.split()[:2]
        if (action == "Enter") == (user in inside):
            return False
        if action != "Change":
            inside ^= {user}
    return 1 <= len(record) <= 100_000
