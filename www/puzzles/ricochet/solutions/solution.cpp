#include <cstdio>
#include <queue>
#include <string>
#include <vector>

using namespace std;

// RDLU
const int DIRS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

int solution(vector<string> board) {
  int n = board.size(), m = board[0].size();
  auto is_free = [&](int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < m &&
           board[r][c] != 'D';
  };

  int sr = 0;
  while (board[sr].find('R') == string::npos) sr++;
  int sc = board[sr].find('R');
  vector dist(n, vector<int>(m, -1));
  queue<pair<int, int>> q;
  dist[sr][sc] = 0; // @start
  q.push({sr, sc}); // @start

  while (!q.empty()) {
    auto [r, c] = q.front(); // @dequeue
    q.pop(); // @dequeue
    int d = dist[r][c];
    // printf("%d %d %d\n", r, c, d); // @print
    if (board[r][c] == 'G') return d; // @on_dequeue @found
    for (auto [dr, dc] : DIRS) {
      int nr = r, nc = c;
      while (is_free(nr + dr, nc + dc)) {
        nr += dr;
        nc += dc;
      }
      if (nr == r && nc == c) continue; // @cannot_move
      if (dist[nr][nc] != -1) continue; // @visited
      dist[nr][nc] = d + 1; // @enqueue
      q.push({nr, nc}); // @enqueue
      // if (board[nr][nc] == 'G') return d + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
