"""Carries months with a remainder, so that December becomes month 0 of the next year."""

from __future__ import annotations


def solution(today: str, terms: list[str], privacies: list[str]) -> list[int]:
    months = {term[0]: int(term[2:]) for term in terms}
    expired = []
    for number, privacy in enumerate(privacies, 1):
        year, month, day = map(int, privacy[:10].split("."))
        month += months[privacy[-1]]
        if month > 12:
            year, month = year + month // 12, month % 12
        if f"{year}.{month:02}.{day:02}" <= today:
            expired.append(number)
    return expired
