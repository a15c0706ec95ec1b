class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        for (int turn = 0; turn < 4; turn++) {
            int[][] turned = new int[m][m];
            for (int r = 0; r < m; r++) for (int c = 0; c < m; c++) turned[r][c] = key[m - 1 - c][r];
            key = turned;
            for (int top = 1; top < m + n; top++) {
                for (int left = 1; left < m + n; left++) {
                    int[][] board = new int[n + 2 * m][n + 2 * m];
                    for (int r = 0; r < m; r++) for (int c = 0; c < m; c++) board[top + r][left + c] = key[r][c];
                    boolean open = true;
                    for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) open &= board[m + r][m + c] + lock[r][c] == 1;
                    if (open) return true;
                }
            }
        }
        return false;
    }
}
