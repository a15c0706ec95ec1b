class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        for (int turn = 0; turn < 4; turn++) {
            int[][] turned = new int[m][m];
            for (int r = 0; r < m; r++) for (int c = 0; c < m; c++) turned[c][m - 1 - r] = key[r][c];
            key = turned;
            for (int top = -m; top < n; top++) for (int left = -m; left < n; left++) if (opens(key, lock, top, left)) return true;
        }
        return false;
    }

    private boolean opens(int[][] key, int[][] lock, int top, int left) {
        for (int r = 0; r < lock.length; r++) {
            for (int c = 0; c < lock.length; c++) {
                boolean isUnderKey = r >= top && r < top + key.length && c >= left && c < left + key.length;
                if (lock[r][c] + (isUnderKey ? key[r - top][c - left] : 0) != 1) return false;
            }
        }
        return true;
    }
}
