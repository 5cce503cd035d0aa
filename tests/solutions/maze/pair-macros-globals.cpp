// entries: row, col; from 0
#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
#define pii pair<int, int>

int dist[102][102];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int solution(vector<vector<int> > maps)
{
    int n = maps.size(), m = maps[0].size();
    queue<pii> Q;
    Q.push({0, 0});
    dist[0][0] = 1;
    while (Q.size()) {
        auto cur = Q.front(); Q.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.X + dx[dir];
            int ny = cur.Y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (dist[nx][ny] || !maps[nx][ny]) continue;
            dist[nx][ny] = dist[cur.X][cur.Y] + 1;
            Q.push({nx, ny});
        }
    }
    return dist[n - 1][m - 1] ? dist[n - 1][m - 1] : -1;
}
