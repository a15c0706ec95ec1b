"""Keeps the old nickname when a user comes back under a new one."""

from __future__ import annotations


def solution(record: list[str]) -> list[str]:
    events = [line.split() for line in record]
    names: dict[str, str] = {}
    for action, user, *name in events:
        if action == "Change" or user not in names:
            names[user] = name[0]
    endings = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    return [names[user] + endings[action] for action, user, *_ in events if action != "Change"]
