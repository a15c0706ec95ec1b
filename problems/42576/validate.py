"""Checks the limits, and that every finisher took part."""

from __future__ import annotations

import re
from collections import Counter


def solution(participant: list[str], completion: list[str]) -> bool:
    return (
        len(completion) + 1 == len(participant) <= 100_000
        and all(map(re.compile("[a-z]{1,20}").fullmatch, participant))
        and not Counter(completion) - Counter(participant)
    )
