#include <cstdio>
#include <queue>
#include <string>
#include <vector>

using namespace std;

// Search order: RDLU
const int DIRS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

int solution(vector<string> board) {
  int rows = board.size(), cols = board[0].size();
  auto is_free = [&](int row, int col) {
    return row >= 0 && row < rows &&
           col >= 0 && col < cols && board[row][col] != 'D';
  };

  int start_row = 0;
  while (board[start_row].find('R') == string::npos)
    start_row++;
  int start_col = board[start_row].find('R');
  // -1 means not visited yet
  vector dist(rows, vector<int>(cols, -1));
  queue<pair<int, int>> frontier;
  dist[start_row][start_col] = 0; // @start
  frontier.push({start_row, start_col}); // @start

  // Nearest first, so the first arrival is the shortest
  while (!frontier.empty()) {
    auto [row, col] = frontier.front(); // @dequeue
    frontier.pop(); // @dequeue
    int steps = dist[row][col];
    // printf("%d %d %d\n", row, col, steps); // @print
    if (board[row][col] == 'G') return steps; // @on_dequeue @found
    for (auto [d_row, d_col] : DIRS) {
      // Only where the slide ends counts as a visit
      int end_row = row, end_col = col;
      while (is_free(end_row + d_row, end_col + d_col)) {
        end_row += d_row;
        end_col += d_col;
      }
      if (end_row == row && end_col == col) continue; // @cannot_move
      if (dist[end_row][end_col] != -1) continue; // @visited
      // Mark when queued, so nothing is queued twice
      dist[end_row][end_col] = steps + 1; // @enqueue
      frontier.push({end_row, end_col}); // @enqueue
      // if (board[end_row][end_col] == 'G') return steps + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
