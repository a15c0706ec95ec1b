def solution(key, lock):
    m, n = len(key), len(lock)

    def fits(top, left):
        for r in range(n):
            for c in range(n):
                is_covered = 0 <= r - top < m and 0 <= c - left < m
                if lock[r][c] + (key[r - top][c - left] if is_covered else 0) != 1:
                    return False
        return True

    for _ in range(4):
        key = [list(row) for row in zip(*key[::-1])]
        for top in range(1 - m, n):
            for left in range(1 - m, n):
                if fits(top, left):
                    return True
    return False
