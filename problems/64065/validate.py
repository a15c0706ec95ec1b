"""The sets must be the prefixes of one tuple without repeats."""

from __future__ import annotations

import re


def solution(s: str) -> bool:
    if not (5 <= len(s) <= 1_000_000 and s.startswith("{{") and s.endswith("}}")):
        return False
    groups = sorted((part.split(",") for part in s[2:-2].split("},{")), key=len)
    seen: set[str] = set()
    for length, group in enumerate(groups, 1):
        members = set(group)
        if not (len(group) == len(members) == length and seen < members):
            return False
        seen = members
    return len(seen) <= 500 and all(re.fullmatch("[1-9][0-9]{0,4}|100000", number) for number in seen)
