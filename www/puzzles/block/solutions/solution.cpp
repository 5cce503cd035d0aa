#include <algorithm>
#include <cstdio>
#include <optional>
#include <queue>
#include <vector>

using namespace std;

struct State { int r, c, o; };

// RDLU
const int DIRS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions
// {pivot, dr, dc}
const int TURNS[2][4][3] = {
  {{0, -1, 0}, {0, 1, 0}, {1, -1, 0}, {1, 1, 0}}, // o = 0
  {{0, 0, -1}, {0, 0, 1}, {1, 0, 1}, {1, 0, -1}}, // o = 1
};

int solution(vector<vector<int>> board) {
  int n = board.size(), m = board[0].size();
  auto inside = [&](int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < m;
  };
  auto is_goal = [&](int r, int c, int o) {
    return r + o == n - 1 && c + 1 - o == m - 1;
  };

  auto shift = [&](State s, int i) -> optional<State> {
    int r1 = s.r + DIRS[i][0], c1 = s.c + DIRS[i][1];
    int r2 = r1 + s.o, c2 = c1 + 1 - s.o;
    if (!inside(r1, c1) || !inside(r2, c2)) return {}; // @shift:off_board
    if (board[r1][c1] || board[r2][c2]) return {}; // @shift:landing_wall
    return State{r1, c1, s.o};
  };
  auto turn = [&](State s, int i) -> optional<State> {
    auto [r, c, o] = s;
    int ends[2][2] = {{r, c}, {r + o, c + 1 - o}};
    auto [pivot, dr, dc] = TURNS[o][i];
    auto [pr, pc] = ends[pivot];
    auto [er, ec] = ends[1 - pivot];
    int lr = pr + dr, lc = pc + dc;
    if (!inside(lr, lc)) return {}; // @turn:off_board
    if (board[lr][lc]) return {}; // @turn:landing_wall
    if (board[er + dr][ec + dc]) return {}; // @swept_wall
    return State{min(pr, lr), min(pc, lc), 1 - o};
  };

  vector dist(n, vector(m, vector<int>(2, -1)));
  queue<State> q;
  dist[0][0][0] = 0; // @start
  q.push({0, 0, 0}); // @start
  // if (is_goal(0, 0, 0)) return 0; // @on_discovery

  while (!q.empty()) {
    State cur = q.front(); // @dequeue
    q.pop(); // @dequeue
    auto [r, c, o] = cur;
    int d = dist[r][c][o];
    // printf("%d %d %d %d\n", r, c, o, d); // @print
    if (is_goal(r, c, o)) return d; // @on_dequeue @found
    for (int i = 0; i < 8; i++) {
      auto to = i < 4 ? shift(cur, i) : turn(cur, i - 4);
      if (!to) continue;
      auto [nr, nc, no] = *to;
      if (dist[nr][nc][no] != -1) continue; // @visited
      dist[nr][nc][no] = d + 1; // @enqueue
      q.push(*to); // @enqueue
      // if (is_goal(nr, nc, no)) return d + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
