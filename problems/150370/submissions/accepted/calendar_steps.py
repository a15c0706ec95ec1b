"""Counts the months off one by one on a calendar."""

from __future__ import annotations


def solution(today: str, terms: list[str], privacies: list[str]) -> list[int]:
    months = {term[0]: int(term[2:]) for term in terms}
    expired = []
    for number, privacy in enumerate(privacies, 1):
        year, month, day = map(int, privacy[:10].split("."))
        for _ in range(months[privacy[-1]]):
            year, month = (year + 1, 1) if month == 12 else (year, month + 1)
        if f"{year}.{month:02}.{day:02}" <= today:
            expired.append(number)
    return expired
