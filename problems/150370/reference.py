"""Turns each date into a number of days."""

from __future__ import annotations


def days(date: str) -> int:
    year, month, day = map(int, date.split("."))
    return (year * 12 + month) * 28 + day


def solution(today: str, terms: list[str], privacies: list[str]) -> list[int]:
    months = {term[0]: int(term[2:]) for term in terms}
    expired = []
    for number, privacy in enumerate(privacies, 1):
        date, kind = privacy.split()
        if days(date) + months[kind] * 28 <= days(today):
            expired.append(number)
    return expired
