"""Always outputs the last letter by itself, even when it completes a longer word."""

from __future__ import annotations

from string import ascii_uppercase


def solution(msg: str) -> list[int]:
    codes = {letter: code for code, letter in enumerate(ascii_uppercase, 1)}
    output = []
    word = ""
    for position, letter in enumerate(msg, 1):
        if not word or (position < len(msg) and word + letter in codes):
            word += letter
        else:
            output.append(codes[word])
            codes[word + letter] = len(codes) + 1
            word = letter
    output.append(codes[word])
    return output
