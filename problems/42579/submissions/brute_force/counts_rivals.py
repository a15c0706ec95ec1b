"""Keeps each song that fewer than two of its genre beat."""

from __future__ import annotations


def solution(genres: list[str], plays: list[int]) -> list[int]:
    assert len(plays) <= 100, "Too large for a brute force."
    album = []
    for song, genre in enumerate(genres):
        rivals = [i for i, other in enumerate(genres) if other == genre]
        place = sum(plays[i] > plays[song] or (plays[i] == plays[song] and i < song) for i in rivals)
        if place < 2:
            album.append((-sum(plays[i] for i in rivals), place, song))
    return [song for _, _, song in sorted(album)]
