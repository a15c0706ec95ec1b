"""Treats user ids that differ only in letter case as one user."""

from __future__ import annotations


def solution(record: list[str]) -> list[str]:
    events = [line.split() for line in record]
    names: dict[str, str] = {}
    for action, user, *name in events:
        if action != "Leave":
            names[user.lower()] = name[0]
    endings = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    return [names[user.lower()] + endings[action] for action, user, *_ in events if action != "Change"]
