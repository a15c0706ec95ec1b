"""Looks up every pair of users in the reports."""

from __future__ import annotations


def solution(id_list: list[str], report: list[str], k: int) -> list[int]:
    assert len(id_list) <= 20, "Too large for a brute force."
    banned = [target for target in id_list if sum(f"{source} {target}" in report for source in id_list) >= k]
    return [sum(f"{source} {target}" in report for target in banned) for source in id_list]
