using System;

public class Solution {
    public bool solution(int[,] key, int[,] @lock) {
        int m = key.GetLength(0), n = @lock.GetLength(0);
        for (int turn = 0; turn < 4; turn++) {
            var before = (int[,])key.Clone();
            for (int r = 0; r < m; r++) for (int c = 0; c < m; c++) key[r, c] = before[m - 1 - c, r];
            for (int top = 1 - m; top < n; top++) {
                for (int left = 1 - m; left < n; left++) {
                    bool open = true;
                    for (int r = 0; r < n; r++) {
                        for (int c = 0; c < n; c++) {
                            bool isCovered = r >= top && r < top + m && c >= left && c < left + m;
                            open &= (isCovered ? key[r - top, c - left] : 0) + @lock[r, c] == 1;
                        }
                    }
                    if (open) return true;
                }
            }
        }
        return false;
    }
}
