"""Both strings are digits without a leading zero, and p is not the longer."""

from __future__ import annotations

import re


def solution(t: str, p: str) -> bool:
    return len(p) <= 18 and len(p) <= len(t) <= 10_000 and all(re.fullmatch("[1-9][0-9]*", text) for text in (t, p))
