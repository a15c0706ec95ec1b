def solution(changes: list[int]) -> int:
    best = ending_here = changes[0]
    for change in changes[1:]:
        ending_here = max(ending_here + change, change)
        best = max(best, ending_here)
    return best
