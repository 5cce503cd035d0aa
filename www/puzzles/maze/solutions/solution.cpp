#include <cstdio>
#include <queue>
#include <vector>

using namespace std;

// RDLU
const int DIRS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

int solution(vector<vector<int>> maps) {
  int n = maps.size(), m = maps[0].size();
  auto is_goal = [&](int r, int c) {
    return r == n - 1 && c == m - 1;
  };

  vector dist(n, vector<int>(m, -1));
  queue<pair<int, int>> q;
  dist[0][0] = 1; // @start
  q.push({0, 0}); // @start

  while (!q.empty()) {
    auto [r, c] = q.front(); // @dequeue
    q.pop(); // @dequeue
    int d = dist[r][c];
    // printf("%d %d %d\n", r, c, d); // @print
    if (is_goal(r, c)) return d; // @on_dequeue @found
    for (auto [dr, dc] : DIRS) {
      int nr = r + dr, nc = c + dc;
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue; // @off_board
      if (maps[nr][nc] == 0) continue; // @landing_wall
      if (dist[nr][nc] != -1) continue; // @visited
      dist[nr][nc] = d + 1; // @enqueue
      q.push({nr, nc}); // @enqueue
      // if (is_goal(nr, nc)) return d + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
