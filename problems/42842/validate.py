"""Check the limits of the statement, and that such a carpet exists."""

from __future__ import annotations


def solution(brown: int, yellow: int) -> bool:
    if not (8 <= brown <= 5000 and 1 <= yellow <= 2_000_000):
        return False
    return any(yellow % rows == 0 and 2 * (rows + yellow // rows) + 4 == brown for rows in range(1, 1415))
