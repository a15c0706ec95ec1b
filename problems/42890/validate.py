"""Checks the statement's limits."""

from __future__ import annotations

import re


def solution(relation: list[list[str]]) -> bool:
    if not 1 <= len(relation) <= 20:
        return False
    width = len(relation[0])
    # A lone row needs no column to identify it, so it is open whether each of several columns is a key.
    if len(relation) == 1 and width > 1:
        return False
    return (
        1 <= width <= 8
        and all(len(row) == width for row in relation)
        and all(re.fullmatch("[a-z0-9]{1,8}", cell) for row in relation for cell in row)
        and len({tuple(row) for row in relation}) == len(relation)
    )
