def solution(key, lock):
    m, n = len(key), len(lock)
    size = n + 2 * m
    board = [[0] * size for _ in range(size)]
    for r in range(n):
        for c in range(n):
            board[m + r][m + c] = lock[r][c]

    def stamp(top, left, sign):
        for r in range(m):
            for c in range(m):
                board[top + r][left + c] += sign * key[r][c]

    def is_open():
        for r in range(n):
            for c in range(n):
                if board[m + r][m + c] != 1:
                    return False
        return True

    for _ in range(4):
        key = [list(row) for row in zip(*key[::-1])]
        for top in range(1, m + n):
            for left in range(1, m + n):
                stamp(top, left, 1)
                if is_open():
                    return True
                stamp(top, left, -1)
    return False
