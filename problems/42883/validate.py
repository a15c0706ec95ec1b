"""Check the limits of the statement."""

from __future__ import annotations

import re


def solution(number: str, k: int) -> bool:
    # The statement speaks of a number, so a leading zero is left out. No answer then starts with a zero either.
    return 1 <= k < len(number) <= 1_000_000 and re.fullmatch(r"[1-9][0-9]+", number) is not None
