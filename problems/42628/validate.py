"""Check the limits of the statement."""

from __future__ import annotations

import re

# The statement does not bound the numbers, so only those within a million of zero count as legal.
OPERATION = re.compile(r"D -?1|I (0|-?[1-9][0-9]{0,5}|-?1000000)")


def solution(operations: list[str]) -> bool:
    return 1 <= len(operations) <= 1_000_000 and all(OPERATION.fullmatch(operation) for operation in operations)
