"""The earlier a number is in the tuple, the more sets hold it."""

from __future__ import annotations

import re
from collections import Counter


def solution(s: str) -> list[int]:
    return [int(number) for number, _ in Counter(re.findall("[0-9]+", s)).most_common()]
