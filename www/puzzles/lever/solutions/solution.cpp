#include <cstdio>
#include <queue>
#include <string>
#include <vector>

using namespace std;

// Search order: RDLU
const int DIRS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

// A state is a cell and whether the lever is pulled
struct State { int row, col, pulled; };

// Until the lever is pulled, the exit is plain floor
bool is_goal(char tile, int pulled) {
  return pulled && tile == 'E';
}

int solution(vector<string> maps) {
  int rows = maps.size(), cols = maps[0].size();
  auto inside = [&](int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  };

  int start_row = 0;
  while (maps[start_row].find('S') == string::npos)
    start_row++;
  int start_col = maps[start_row].find('S');
  // -1 means not visited yet
  vector dist(rows, vector(cols, vector<int>(2, -1)));
  queue<State> frontier;
  dist[start_row][start_col][0] = 0; // @start
  frontier.push({start_row, start_col, 0}); // @start

  // Nearest first, so the first arrival is the shortest
  while (!frontier.empty()) {
    auto [row, col, pulled] = frontier.front(); // @dequeue
    frontier.pop(); // @dequeue
    int steps = dist[row][col][pulled];
    // printf("%d %d %d %d\n", // @print
    //        row, col, pulled, steps); // @print
    if (is_goal(maps[row][col], pulled)) return steps; // @on_dequeue @found
    for (auto [d_row, d_col] : DIRS) {
      int next_row = row + d_row, next_col = col + d_col;
      if (!inside(next_row, next_col)) continue; // @off_board
      char tile = maps[next_row][next_col];
      if (tile == 'X') continue; // @landing_wall
      int next_pulled = tile == 'L' ? 1 : pulled;
      if (dist[next_row][next_col][next_pulled] != -1) // @visited
        continue; // @visited
      // Mark when queued, so nothing is queued twice
      dist[next_row][next_col][next_pulled] = steps + 1; // @enqueue
      frontier.push({next_row, next_col, next_pulled}); // @enqueue
      // if (is_goal(tile, next_pulled)) return steps + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
