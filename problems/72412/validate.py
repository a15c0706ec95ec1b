"""Checks the statement's limits."""

from __future__ import annotations

import re

TRAITS = ["cpp|java|python", "backend|frontend", "junior|senior", "chicken|pizza"]
# The statement bounds only the applicants' scores. A query's is held to the same range.
SCORE = " ([1-9][0-9]{0,4}|100000)"
INFO = re.compile(" ".join(f"({trait})" for trait in TRAITS) + SCORE)
QUERY = re.compile(" and ".join(f"({trait}|-)" for trait in TRAITS) + SCORE)


def solution(info: list[str], query: list[str]) -> bool:
    return (
        1 <= len(info) <= 50_000
        and 1 <= len(query) <= 100_000
        and all(map(INFO.fullmatch, info))
        and all(map(QUERY.fullmatch, query))
    )
