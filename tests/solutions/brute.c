#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

bool solution(int** key, size_t key_rows, size_t key_cols, int** lock, size_t lock_rows, size_t lock_cols) {
    int m = key_rows, n = lock_rows, before[m][m];
    for (int turn = 0; turn < 4; turn++) {
        for (int r = 0; r < m; r++) for (int c = 0; c < m; c++) before[r][c] = key[r][c];
        for (int r = 0; r < m; r++) for (int c = 0; c < m; c++) key[r][c] = before[m - 1 - c][r];
        for (int top = 1 - m; top < n; top++) {
            for (int left = 1 - m; left < n; left++) {
                bool open = true;
                for (int r = 0; r < n; r++) {
                    for (int c = 0; c < n; c++) {
                        bool is_covered = r >= top && r < top + m && c >= left && c < left + m;
                        open &= (is_covered ? key[r - top][c - left] : 0) + lock[r][c] == 1;
                    }
                }
                if (open) return true;
            }
        }
    }
    return false;
}
