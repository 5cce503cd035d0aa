#include <cstdio>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

// RDLU
const int DIRS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

int solution(vector<string> maps) {
  int n = maps.size(), m = maps[0].size();
  int sr = 0;
  while (maps[sr].find('S') == string::npos) sr++;
  int sc = maps[sr].find('S');
  vector dist(n, vector(m, vector<int>(2, -1)));
  queue<tuple<int, int, int>> q;
  dist[sr][sc][0] = 0; // @start
  q.push({sr, sc, 0}); // @start

  while (!q.empty()) {
    auto [r, c, pulled] = q.front(); // @dequeue
    q.pop(); // @dequeue
    int d = dist[r][c][pulled];
    // printf("%d %d %d %d\n", r, c, pulled, d); // @print
    if (pulled && maps[r][c] == 'E') return d; // @on_dequeue @found
    for (auto [dr, dc] : DIRS) {
      int nr = r + dr, nc = c + dc;
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue; // @off_board
      if (maps[nr][nc] == 'X') continue; // @landing_wall
      int now = maps[nr][nc] == 'L' ? 1 : pulled;
      if (dist[nr][nc][now] != -1) continue; // @visited
      dist[nr][nc][now] = d + 1; // @enqueue
      q.push({nr, nc, now}); // @enqueue
      // if (now && maps[nr][nc] == 'E') return d + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
