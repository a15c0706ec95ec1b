"""Checks the statement's limits."""

from __future__ import annotations

import re

# Only the statement's twelve notes are allowed, so there is no E# or B#.
NOTES = "(?:[CDFGA]#?|[EB]){1,1439}"
CLOCK = "((?:[01][0-9]|2[0-3]):[0-5][0-9])"


def solution(m: str, musicinfos: list[str]) -> bool:
    for info in musicinfos:
        match = re.fullmatch(f"{CLOCK},{CLOCK},([^,]{{1,64}}),{NOTES}", info)
        # It is open whether a song may end at 00:00 or last no time, and whether there may be no songs.
        if not match or match[1] >= match[2] or not match[3].isprintable():
            return False
    # The song that was entered first can be read as the one that started first, so both orders must agree.
    starts = [info[:5] for info in musicinfos]
    return starts == sorted(set(starts)) and 1 <= len(musicinfos) <= 100 and re.fullmatch(NOTES, m) is not None
