"""Check the limits of the statement."""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> bool:
    if not (1 <= len(array) <= 100 and all(1 <= number <= 100 for number in array)):
        return False
    if not (1 <= len(commands) <= 50 and all(len(command) == 3 for command in commands)):
        return False
    # The statement only implies that each slice and each rank exists.
    return all(1 <= first <= last <= len(array) and 1 <= rank <= last - first + 1 for first, last, rank in commands)
