"""Follows the recursive definition, testing a part by deleting matched pairs."""

from __future__ import annotations


def solution(p: str) -> str:
    assert len(p) <= 200, "Too large for a brute force."
    if not p:
        return ""
    cut = next(end for end in range(2, len(p) + 1, 2) if 2 * p[:end].count("(") == end)
    unmatched = p[:cut]
    while "()" in unmatched:
        unmatched = unmatched.replace("()", "")
    if not unmatched:
        return p[:cut] + solution(p[cut:])
    return "(" + solution(p[cut:]) + ")" + "".join("(" if bracket == ")" else ")" for bracket in p[1 : cut - 1])
