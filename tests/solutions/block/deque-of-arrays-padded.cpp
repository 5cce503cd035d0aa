// entries: row, col, row2, col2; from 1
#include <array>
#include <deque>
#include <map>
#include <vector>
using namespace std;
typedef array<int, 4> Pos;

vector<Pos> nextPositions(const Pos& p, const vector<vector<int>>& g) {
    static const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    vector<Pos> out;
    for (int i = 0; i < 4; i++) {
        int a = p[0] + dr[i], b = p[1] + dc[i], c = p[2] + dr[i], d = p[3] + dc[i];
        if (g[a][b] || g[c][d]) continue;
        out.push_back({a, b, c, d});
        if ((p[0] == p[2]) != (i < 2)) continue;
        if (i % 2 == 0) {
            out.push_back({a, b, p[0], p[1]});
            out.push_back({c, d, p[2], p[3]});
        } else {
            out.push_back({p[0], p[1], a, b});
            out.push_back({p[2], p[3], c, d});
        }
    }
    return out;
}

int solution(vector<vector<int>> board) {
    int n = board.size();
    vector<vector<int>> g(n + 2, vector<int>(n + 2, 1));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) g[i + 1][j + 1] = board[i][j];
    Pos start = {1, 1, 1, 2};
    deque<Pos> dq = {start};
    map<Pos, int> dist;
    dist[start] = 0;
    while (!dq.empty()) {
        Pos cur = dq.front();
        dq.pop_front();
        int time = dist[cur];
        if (cur[2] == n && cur[3] == n) return time;
        for (const Pos& next : nextPositions(cur, g)) {
            if (dist.count(next)) continue;
            dist[next] = time + 1;
            dq.push_back(next);
        }
    }
    return -1;
}
