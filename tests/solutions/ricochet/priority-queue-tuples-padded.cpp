// entries: count, row, col; from 1
#include <bits/stdc++.h>
using namespace std;
using State = tuple<int, int, int>;

const int dy[4] = {-1, 0, 1, 0};
const int dx[4] = {0, 1, 0, -1};

int solution(vector<string> board) {
    int n = board.size(), m = board[0].size();
    vector<string> g(n + 2, string(m + 2, 'D'));
    vector<vector<int>> dist(n + 2, vector<int>(m + 2, INT_MAX));
    priority_queue<State, vector<State>, greater<State>> pq;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            g[i][j] = board[i - 1][j - 1];
            if (g[i][j] == 'R') {
                dist[i][j] = 0;
                pq.emplace(0, i, j);
            }
        }
    }
    while (!pq.empty()) {
        auto [cost, y, x] = pq.top();
        pq.pop();
        if (g[y][x] == 'G') return cost;
        for (int d = 0; d < 4; d++) {
            int ny = y, nx = x;
            while (g[ny + dy[d]][nx + dx[d]] != 'D') ny += dy[d], nx += dx[d];
            if (dist[ny][nx] <= cost + 1) continue;
            dist[ny][nx] = cost + 1;
            pq.emplace(cost + 1, ny, nx);
        }
    }
    return -1;
}
