"""Says whether an input is within the limits."""

from __future__ import annotations

import re


def solution(s: str) -> bool:
    return re.fullmatch("[a-z]{1,1000}", s) is not None
