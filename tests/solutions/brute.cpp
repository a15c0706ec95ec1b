#include <string>
#include <vector>

using namespace std;

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    for (int turn = 0; turn < 4; turn++) {
        auto before = key;
        for (int r = 0; r < m; r++) for (int c = 0; c < m; c++) key[r][c] = before[m - 1 - c][r];
        for (int top = 1; top < m + n; top++) {
            for (int left = 1; left < m + n; left++) {
                vector<vector<int>> board(n + 2 * m, vector<int>(n + 2 * m));
                for (int r = 0; r < m; r++) for (int c = 0; c < m; c++) board[top + r][left + c] = key[r][c];
                bool open = true;
                for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) open &= board[m + r][m + c] + lock[r][c] == 1;
                if (open) return true;
            }
        }
    }
    return false;
}
