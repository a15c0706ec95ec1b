"""Checks the statement's limits."""

from __future__ import annotations

import re


def solution(msg: str) -> bool:
    return re.fullmatch("[A-Z]{1,1000}", msg) is not None
