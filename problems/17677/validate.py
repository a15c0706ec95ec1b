"""Checks the statement's limits."""

from __future__ import annotations

import re


def solution(str1: str, str2: str) -> bool:
    # Languages differ on what is a letter beyond ASCII, so only printable ASCII is allowed.
    return all(re.fullmatch("[ -~]{2,1000}", text) for text in (str1, str2))
