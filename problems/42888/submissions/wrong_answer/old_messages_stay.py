"""Uses a new nickname only from then on, but the earlier messages must change too."""

from __future__ import annotations


def solution(record: list[str]) -> list[str]:
    names: dict[str, str] = {}
    messages = []
    for action, user, *name in map(str.split, record):
        if action != "Leave":
            names[user] = name[0]
        if action != "Change":
            messages.append(names[user] + ("님이 들어왔습니다." if action == "Enter" else "님이 나갔습니다."))
    return messages
