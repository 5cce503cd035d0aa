#include <algorithm>
#include <cstdio>
#include <queue>
#include <string>
#include <vector>

using namespace std;

// Search order: RDLU
const int DIRS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

vector<int> solution(vector<string> maps) {
  int rows = maps.size(), cols = maps[0].size();
  auto inside = [&](int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  };
  // All the floods share one table of marks
  vector seen(rows, vector<bool>(cols));

  auto flood = [&](int top, int left) {
    queue<pair<int, int>> frontier;
    seen[top][left] = true; // @start
    frontier.push({top, left}); // @start
    int food = 0;
    while (!frontier.empty()) {
      auto [row, col] = frontier.front(); // @dequeue
      frontier.pop(); // @dequeue
      food += maps[row][col] - '0'; // @dequeue
      // printf("%d %d %d\n", row, col, food); // @print
      for (auto [d_row, d_col] : DIRS) {
        int r = row + d_row, c = col + d_col;
        if (!inside(r, c)) continue; // @off_board
        if (maps[r][c] == 'X') continue; // @landing_wall
        if (seen[r][c]) continue; // @visited
        // Mark when queued, or it counts twice
        seen[r][c] = true; // @enqueue
        frontier.push({r, c}); // @enqueue
      }
    }
    return food;
  };

  vector<int> sums;
  // Land that no flood has reached is another island
  for (int top = 0; top < rows; top++) {
    for (int left = 0; left < cols; left++) {
      if (maps[top][left] != 'X' && !seen[top][left])
        sums.push_back(flood(top, left));
    }
  }
  if (sums.empty()) return {-1}; // @unreachable
  sort(sums.begin(), sums.end()); // @found
  return sums; // @found
}
