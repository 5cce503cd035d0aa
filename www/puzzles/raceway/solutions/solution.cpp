#include <array>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>

using namespace std;

// Search order: RDLU
const int DIRS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

int solution(vector<vector<int>> board) {
  int rows = board.size(), cols = board[0].size();
  auto inside = [&](int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  };

  // A cell has a cost for each axis it is entered on
  vector best(rows, vector(cols, vector<int>(2, 1 << 30)));
  // Cheapest first, and of equals the earliest
  using State = array<int, 5>;
  priority_queue<State, vector<State>, greater<>> frontier;
  int queued = 0;
  // The first step is no turn, whichever way it goes
  for (int axis = 0; axis < 2; axis++) {
    best[0][0][axis] = 0; // @start
    frontier.push({0, queued++, 0, 0, axis}); // @start
  }

  while (!frontier.empty()) {
    auto [cost, turn, row, col, axis] = frontier.top(); // @dequeue
    frontier.pop(); // @dequeue
    // printf("%d %d %d %d\n", // @print
    //        row, col, axis, cost); // @print
    if (row == rows - 1 && col == cols - 1) return cost; // @found
    if (cost > best[row][col][axis]) continue; // @stale
    for (auto [d_row, d_col] : DIRS) {
      int r = row + d_row, c = col + d_col;
      if (!inside(r, c)) continue; // @off_board
      if (board[r][c] == 1) continue; // @landing_wall
      int way = abs(d_row);
      int total = cost + (way == axis ? 100 : 600);
      if (total >= best[r][c][way]) continue; // @visited
      best[r][c][way] = total; // @enqueue
      frontier.push({total, queued++, r, c, way}); // @enqueue
    }
  }
  return -1; // @unreachable
}
