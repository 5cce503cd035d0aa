#include <array>
#include <cstdio>
#include <queue>
#include <vector>

using namespace std;

// Search order: RDLU
const int DIRS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

class Solution {
 public:
  int orangesRotting(vector<vector<int>>& grid) {
    int rows = grid.size(), cols = grid[0].size();
    queue<array<int, 3>> frontier;
    // Every start is queued before any is taken
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        if (grid[row][col] == 2) // @start
          frontier.push({row, col, 0}); // @start
      }
    }

    int last = 0;
    // Nearest first, so the last is the latest
    while (!frontier.empty()) {
      auto [row, col, minute] = frontier.front(); // @dequeue
      frontier.pop(); // @dequeue
      // printf("%d %d %d\n", row, col, minute); // @print
      last = minute;
      for (auto [d_row, d_col] : DIRS) {
        int r = row + d_row, c = col + d_col;
        if (r < 0 || r >= rows) continue; // @off_board
        if (c < 0 || c >= cols) continue; // @off_board
        if (grid[r][c] == 0) continue; // @landing_wall
        if (grid[r][c] == 2) continue; // @visited
        // To rot is to be marked
        grid[r][c] = 2; // @enqueue
        frontier.push({r, c, minute + 1}); // @enqueue
      }
    }
    for (auto& line : grid)
      for (int cell : line) if (cell == 1) return -1; // @unreachable
    return last; // @found
  }
};
