"""Lift every doll first, then erase equal neighbours until none are left."""

from __future__ import annotations

import re


def solution(board: list[list[int]], moves: list[int]) -> int:
    lifted = ""
    for move in moves:
        for row in board:
            if row[move - 1]:
                lifted += chr(100 + row[move - 1])
                row[move - 1] = 0
                break
    left, erased = lifted, 1
    while erased:
        left, erased = re.subn(r"(.)\1", "", left)
    return len(lifted) - len(left)
