"""Tries the melody at every minute of every broadcast."""

from __future__ import annotations

import re


def solution(m: str, musicinfos: list[str]) -> str:
    assert len(musicinfos) <= 10, "Too large for a brute force."
    melody = re.findall(".#?", m)
    found = []
    for index, info in enumerate(musicinfos):
        start, end, title, score = info.split(",")
        duration = (int(end[:2]) - int(start[:2])) * 60 + int(end[3:]) - int(start[3:])
        notes = re.findall(".#?", score)
        for offset in range(duration - len(melody) + 1):
            if all(note == notes[(offset + i) % len(notes)] for i, note in enumerate(melody)):
                found.append((-duration, index, title))
    return min(found)[2] if found else "(None)"
