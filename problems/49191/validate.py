"""Says whether an input is within the limits."""

from __future__ import annotations


def solution(n: int, results: list[list[int]]) -> bool:
    if not (1 <= n <= 100 and 1 <= len(results) <= 4500):
        return False
    if not all(len(row) == 2 and 1 <= min(row) <= max(row) <= n for row in results):
        return False
    games = {(winner, loser) for winner, loser in results}
    # The statement does not say whether a result may repeat, so none does.
    if len(games) != len(results):
        return False
    # Without a contradiction, removing the games of unbeaten players leaves nothing in the end.
    while games:
        beaten = {loser for _, loser in games}
        rest = {game for game in games if game[0] in beaten}
        if rest == games:
            return False
        games = rest
    return True
