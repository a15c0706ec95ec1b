def solution(key, lock):
    m, n = len(key), len(lock)
    holes = 0
    for r in range(n):
        for c in range(n):
            if lock[r][c] == 0:
                holes += 1

    def fits(top, left):
        filled = 0
        for r in range(max(top, 0), min(top + m, n)):
            for c in range(max(left, 0), min(left + m, n)):
                if key[r - top][c - left] == lock[r][c]:
                    return False
                filled += key[r - top][c - left]
        return filled == holes

    for _ in range(4):
        for top in range(1 - m, n):
            for left in range(1 - m, n):
                if fits(top, left):
                    return True
        turned = [[0] * m for _ in range(m)]
        for r in range(m):
            for c in range(m):
                turned[c][m - 1 - r] = key[r][c]
        key = turned
    return False
