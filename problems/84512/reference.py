"""Count the words that each letter skips."""

from __future__ import annotations

# This many words start with a given prefix of one to five letters.
WORDS_WITH_PREFIX = [781, 156, 31, 6, 1]


def solution(word: str) -> int:
    return sum("AEIOU".index(letter) * words + 1 for letter, words in zip(word, WORDS_WITH_PREFIX))
