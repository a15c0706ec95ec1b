"""Compares the sorted lists only as far as the shorter one goes."""

from __future__ import annotations


def solution(participant: list[str], completion: list[str]) -> str:
    return next((a for a, b in zip(sorted(participant), sorted(completion)) if a != b), "")
