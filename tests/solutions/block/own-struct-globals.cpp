// entries: col, row, orientation, count; from 0
#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

enum Dir { HOR, VER };
struct Robot {
    int x, y;
    Dir dir;
    int time;
};

int N;
vector<vector<int>> MAP;
bool visited[100][100][2];
queue<Robot> Q;

bool fits(int x, int y, Dir dir) {
    int x2 = x + (dir == HOR), y2 = y + (dir == VER);
    return x >= 0 && y >= 0 && x2 < N && y2 < N && !MAP[y][x] && !MAP[y2][x2];
}

void go(int x, int y, Dir dir, int time) {
    if (!fits(x, y, dir) || visited[y][x][dir]) return;
    visited[y][x][dir] = true;
    Q.push({x, y, dir, time});
}

int solution(vector<vector<int>> board) {
    MAP = board;
    N = board.size();
    go(0, 0, HOR, 0);
    while (!Q.empty()) {
        Robot r = Q.front();
        Q.pop();
        if (r.x + (r.dir == HOR) == N - 1 && r.y + (r.dir == VER) == N - 1) return r.time;
        for (int d : {1, -1}) {
            go(r.x + d, r.y, r.dir, r.time + 1);
            go(r.x, r.y + d, r.dir, r.time + 1);
            for (int k = 0; k < 2; k++) {
                if (r.dir == HOR && fits(r.x, r.y + d, HOR)) go(r.x + k, min(r.y, r.y + d), VER, r.time + 1);
                if (r.dir == VER && fits(r.x + d, r.y, VER)) go(min(r.x, r.x + d), r.y + k, HOR, r.time + 1);
            }
        }
    }
    return -1;
}
