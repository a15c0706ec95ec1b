"""The string has 1 to 10,000 small letters."""

from __future__ import annotations

import re


def solution(s: str) -> bool:
    return re.fullmatch("[a-z]{1,10000}", s) is not None
