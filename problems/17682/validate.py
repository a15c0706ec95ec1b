"""Checks that there are exactly three throws."""

from __future__ import annotations

import re


def solution(dartResult: str) -> bool:
    return re.fullmatch("((10|[0-9])[SDT][*#]?){3}", dartResult) is not None
