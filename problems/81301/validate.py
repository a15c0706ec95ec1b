"""Checks that the text spells a number from 1 to 2,000,000,000 without a leading zero."""

from __future__ import annotations

import re

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def solution(s: str) -> bool:
    parts = re.findall("|".join([*WORDS, "[0-9]"]), s)
    if not 1 <= len(s) <= 50 or "".join(parts) != s or parts[0] in ("0", "zero"):
        return False
    return int("".join(str(WORDS.index(part)) if part in WORDS else part for part in parts)) <= 2_000_000_000
