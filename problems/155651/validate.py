"""Each booking is two times of one day, in order."""

from __future__ import annotations

import re


def solution(book_time: list[list[str]]) -> bool:
    return 1 <= len(book_time) <= 1000 and all(
        len(pair) == 2
        and pair[0] < pair[1]
        and all(re.fullmatch("([01][0-9]|2[0-3]):[0-5][0-9]", time) for time in pair)
        for pair in book_time
    )
