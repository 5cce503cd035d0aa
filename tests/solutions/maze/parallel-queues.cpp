// entries: col, row, count; from 0
#include <queue>
#include <vector>

int solution(std::vector<std::vector<int>> maps) {
    const int h = maps.size(), w = maps[0].size();
    const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    std::queue<int> qx, qy, qd;
    qx.push(0);
    qy.push(0);
    qd.push(1);
    maps[0][0] = 0;
    while (!qx.empty()) {
        int x = qx.front(), y = qy.front(), d = qd.front();
        qx.pop();
        qy.pop();
        qd.pop();
        if (x == w - 1 && y == h - 1) return d;
        for (int i = 0; i < 4; ++i) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= w || ny >= h || maps[ny][nx] == 0) continue;
            maps[ny][nx] = 0;
            qx.push(nx);
            qy.push(ny);
            qd.push(d + 1);
        }
    }
    return -1;
}
