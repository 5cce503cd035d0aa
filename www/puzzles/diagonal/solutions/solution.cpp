#include <cstdio>
#include <queue>
#include <vector>

using namespace std;

// Search order: RDLU
const int DIRS[8][2] = {
    {0, 1}, {1, 0}, {0, -1}, {-1, 0}, // @directions
    // Then the four diagonals
    {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

class Solution {
 public:
  int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
    int rows = grid.size(), cols = grid[0].size();
    auto is_goal = [&](int row, int col) {
      return row == rows - 1 && col == cols - 1;
    };

    // The start may be a wall
    if (grid[0][0] == 1) return -1; // @unbegun
    vector dist(rows, vector<int>(cols, -1));
    queue<pair<int, int>> frontier;
    // The answer counts cells, the start included
    dist[0][0] = 1; // @start
    frontier.push({0, 0}); // @start
    // if (is_goal(0, 0)) return 1; // @on_discovery

    while (!frontier.empty()) {
      auto [row, col] = frontier.front(); // @dequeue
      frontier.pop(); // @dequeue
      int length = dist[row][col];
      // printf("%d %d %d\n", row, col, length); // @print
      if (is_goal(row, col)) return length; // @on_dequeue @found
      for (auto [d_row, d_col] : DIRS) {
        int r = row + d_row, c = col + d_col;
        if (r < 0 || r >= rows) continue; // @off_board
        if (c < 0 || c >= cols) continue; // @off_board
        if (grid[r][c] == 1) continue; // @landing_wall
        if (dist[r][c] != -1) continue; // @visited
        dist[r][c] = length + 1; // @enqueue
        frontier.push({r, c}); // @enqueue
        // if (is_goal(r, c)) return length + 1; // @on_discovery @found
      }
    }
    return -1; // @unreachable
  }
};
