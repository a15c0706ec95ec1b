"""Plays one more note in the minute at which the song ends."""

from __future__ import annotations

import re


def solution(m: str, musicinfos: list[str]) -> str:
    melody = one_letter_each(m)
    best, longest = "(None)", 0
    for info in musicinfos:
        start, end, title, score = info.split(",")
        duration = minutes(end) - minutes(start) + 1
        notes = one_letter_each(score)
        played = (notes * (duration // len(notes) + 1))[:duration]
        if duration > longest and melody in played:
            best, longest = title, duration
    return best


def one_letter_each(score: str) -> str:
    return re.sub(".#", lambda sharp: sharp[0][0].lower(), score)


def minutes(clock: str) -> int:
    return int(clock[:2]) * 60 + int(clock[3:])
