"""Ranks a genre by its two best songs."""

from __future__ import annotations


def solution(genres: list[str], plays: list[int]) -> list[int]:
    songs: dict[str, list[int]] = {}
    for song in sorted(range(len(plays)), key=lambda i: (-plays[i], i)):
        songs.setdefault(genres[song], []).append(song)
    ranked = sorted(songs.values(), key=lambda group: -sum(plays[i] for i in group[:2]))
    return [song for group in ranked for song in group[:2]]
