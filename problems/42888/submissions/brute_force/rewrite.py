"""Rewrites the earlier messages at every new nickname."""

from __future__ import annotations


def solution(record: list[str]) -> list[str]:
    assert len(record) <= 500, "Too large for a brute force."
    shown: list[tuple[str, str, str]] = []
    for line in record:
        action, user, *rest = line.split()
        if action == "Leave":
            shown.append((user, next(name for who, name, _ in shown if who == user), "나갔습니다."))
        else:
            shown = [(who, rest[0] if who == user else name, verb) for who, name, verb in shown]
        if action == "Enter":
            shown.append((user, rest[0], "들어왔습니다."))
    return [f"{name}님이 {verb}" for _, name, verb in shown]
