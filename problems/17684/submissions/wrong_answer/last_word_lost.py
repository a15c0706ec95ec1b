"""Never outputs the word that is left when the message ends."""

from __future__ import annotations

from string import ascii_uppercase


def solution(msg: str) -> list[int]:
    codes = {letter: code for code, letter in enumerate(ascii_uppercase, 1)}
    output = []
    word = ""
    for letter in msg:
        if word + letter in codes:
            word += letter
        else:
            output.append(codes[word])
            codes[word + letter] = len(codes) + 1
            word = letter
    return output
