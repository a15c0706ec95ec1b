"""Checks the formats, and that some record has expired."""

from __future__ import annotations

import re

DATE = r"20([01][0-9]|2[0-2])\.(0[1-9]|1[0-2])\.(0[1-9]|1[0-9]|2[0-8])"


def months_and_day(date: str, later: int) -> tuple[int, int]:
    return int(date[:4]) * 12 + int(date[5:7]) + later, int(date[8:10])


def solution(today: str, terms: list[str], privacies: list[str]) -> bool:
    if not (re.fullmatch(DATE, today) and 1 <= len(terms) <= 20 and 1 <= len(privacies) <= 100):
        return False
    if not all(re.fullmatch("[A-Z] ([1-9][0-9]?|100)", term) for term in terms):
        return False
    months = {term[0]: int(term[2:]) for term in terms}
    # It is open whether a record may date from today itself, so none does.
    return (
        len(months) == len(terms)
        and all(re.fullmatch(DATE + " [A-Z]", p) and p[-1] in months and p[:10] < today for p in privacies)
        and any(months_and_day(p, months[p[-1]]) <= months_and_day(today, 0) for p in privacies)
    )
