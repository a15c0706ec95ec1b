"""Finds a song's number from its plays."""

from __future__ import annotations


def solution(genres: list[str], plays: list[int]) -> list[int]:
    counts: dict[str, list[int]] = {}
    for genre, played in zip(genres, plays):
        counts.setdefault(genre, []).append(played)
    ranked = sorted(counts.values(), key=sum, reverse=True)
    return [plays.index(played) for group in ranked for played in sorted(group, reverse=True)[:2]]
