#include <cstdio>
#include <queue>
#include <vector>

using namespace std;

// Search order: RDLU
const int DIRS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

int solution(vector<vector<int>> maps) {
  int rows = maps.size(), cols = maps[0].size();
  auto inside = [&](int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  };
  auto is_goal = [&](int row, int col) {
    return row == rows - 1 && col == cols - 1;
  };

  // -1 means not visited yet
  vector dist(rows, vector<int>(cols, -1));
  queue<pair<int, int>> frontier;
  // The answer counts cells, the start included
  dist[0][0] = 1; // @start
  frontier.push({0, 0}); // @start

  // Nearest first, so the first arrival is the shortest
  while (!frontier.empty()) {
    auto [row, col] = frontier.front(); // @dequeue
    frontier.pop(); // @dequeue
    int length = dist[row][col];
    // printf("%d %d %d\n", row, col, length); // @print
    if (is_goal(row, col)) return length; // @on_dequeue @found
    for (auto [d_row, d_col] : DIRS) {
      int next_row = row + d_row, next_col = col + d_col;
      if (!inside(next_row, next_col)) continue; // @off_board
      if (maps[next_row][next_col] == 0) continue; // @landing_wall
      if (dist[next_row][next_col] != -1) continue; // @visited
      // Mark when queued, so nothing is queued twice
      dist[next_row][next_col] = length + 1; // @enqueue
      frontier.push({next_row, next_col}); // @enqueue
      // if (is_goal(next_row, next_col)) return length + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
