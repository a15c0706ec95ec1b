"""Compares every query with every applicant, word by word."""

from __future__ import annotations


def solution(info: list[str], query: list[str]) -> list[int]:
    assert len(info) <= 100, "Too large for a brute force."
    people = [line.split() for line in info]
    return [sum(meets(person, line.replace(" and ", " ").split()) for person in people) for line in query]


def meets(person: list[str], wanted: list[str]) -> bool:
    return int(person[4]) >= int(wanted[4]) and all(wanted[i] in ("-", person[i]) for i in range(4))
