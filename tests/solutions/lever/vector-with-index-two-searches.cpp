// entries: row, col, count; from 0
#include <string>
#include <vector>
using namespace std;

class Node {
public:
    int r, c, dist;
    Node(int r, int c, int dist) : r(r), c(c), dist(dist) {}
};

int bfs(vector<string> maps, char from, char to) {
    int n = maps.size(), m = maps[0].size();
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    vector<Node> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (maps[i][j] == from) {
                q.emplace_back(i, j, 0);
                maps[i][j] = 'X';
            }
    for (size_t head = 0; head < q.size(); head++) {
        Node cur = q[head];
        for (int d = 0; d < 4; d++) {
            int r = cur.r + dr[d], c = cur.c + dc[d];
            if (r < 0 || c < 0 || r >= n || c >= m || maps[r][c] == 'X') continue;
            if (maps[r][c] == to) return cur.dist + 1;
            maps[r][c] = 'X';
            q.emplace_back(r, c, cur.dist + 1);
        }
    }
    return -1;
}

int solution(vector<string> maps) {
    int a = bfs(maps, 'S', 'L');
    int b = bfs(maps, 'L', 'E');
    return a < 0 || b < 0 ? -1 : a + b;
}
