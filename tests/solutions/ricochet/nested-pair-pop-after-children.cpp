// entries: row, col, count; from 0
#include <queue>
#include <string>
#include <vector>
using namespace std;

int solution(vector<string> board) {
    int n = board.size(), m = board[0].size();
    int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    vector<vector<bool>> seen(n, vector<bool>(m));
    queue<pair<pair<int, int>, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (board[i][j] == 'R') {
                q.push(make_pair(make_pair(i, j), 0));
                seen[i][j] = true;
            }
    while (!q.empty()) {
        if (board[q.front().first.first][q.front().first.second] == 'G') return q.front().second;
        for (int d = 0; d < 4; d++) {
            int r = q.front().first.first, c = q.front().first.second;
            while (r + dr[d] >= 0 && r + dr[d] < n && c + dc[d] >= 0 && c + dc[d] < m &&
                   board[r + dr[d]][c + dc[d]] != 'D') {
                r += dr[d];
                c += dc[d];
            }
            if (seen[r][c]) continue;
            seen[r][c] = true;
            q.push({{r, c}, q.front().second + 1});
        }
        q.pop();
    }
    return -1;
}
