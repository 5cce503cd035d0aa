// entries: other, row, col; from 0
#include <cstring>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

int dist[2][100][100];
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

int solution(vector<string> maps) {
    int n = maps.size(), m = maps[0].size();
    memset(dist, -1, sizeof(dist));
    queue<tuple<bool, int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (maps[i][j] == 'S') {
                q.emplace(false, i, j);
                dist[0][i][j] = 0;
            }
    while (!q.empty()) {
        bool lever;
        int r, c;
        tie(lever, r, c) = q.front();
        q.pop();
        if (lever && maps[r][c] == 'E') return dist[1][r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= m || maps[nr][nc] == 'X') continue;
            bool next = lever || maps[nr][nc] == 'L';
            if (dist[next][nr][nc] != -1) continue;
            dist[next][nr][nc] = dist[lever][r][c] + 1;
            q.push(make_tuple(next, nr, nc));
        }
    }
    return -1;
}
