#include <cstdio>
#include <queue>
#include <vector>

using namespace std;

// Search order: RDLU
const int DIRS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions
// TURNS[vertical]: pivot end, row step, column step
const int TURNS[2][4][3] = {
  {{0, -1, 0}, {0, 1, 0}, {1, -1, 0}, {1, 1, 0}},
  {{0, 0, -1}, {0, 0, 1}, {1, 0, 1}, {1, 0, -1}},
};

struct Cell {
  int row, col;
  Cell moved(int d_row, int d_col) const {
    return {row + d_row, col + d_col};
  }
};

// A state is the top or left cell and the orientation
struct Robot {
  Cell head;
  int vertical;
  Cell tail() const {
    return head.moved(vertical, 1 - vertical);
  }
};

int solution(vector<vector<int>> board) {
  int rows = board.size(), cols = board[0].size();
  auto inside = [&](Cell cell) {
    auto [row, col] = cell;
    return row >= 0 && row < rows && col >= 0 && col < cols;
  };
  auto is_wall = [&](Cell cell) {
    return board[cell.row][cell.col] == 1;
  };
  auto is_goal = [&](Robot robot) {
    auto [row, col] = robot.tail();
    return row == rows - 1 && col == cols - 1;
  };

  auto moves = [&](Robot robot) {
    vector<Robot> result;
    Cell ends[] = {robot.head, robot.tail()};
    for (auto [d_row, d_col] : DIRS) {
      Cell head = ends[0].moved(d_row, d_col);
      Cell tail = ends[1].moved(d_row, d_col);
      if (!inside(head) || !inside(tail)) continue; // @shift:off_board
      if (is_wall(head) || is_wall(tail)) continue; // @shift:landing_wall
      result.push_back({head, robot.vertical});
    }
    for (auto& turn : TURNS[robot.vertical]) {
      auto [pivot, d_row, d_col] = turn;
      Cell landing = ends[pivot].moved(d_row, d_col);
      Cell corner = ends[1 - pivot].moved(d_row, d_col);
      if (!inside(landing)) continue; // @turn:off_board
      if (is_wall(landing)) continue; // @turn:landing_wall
      // The swept corner must be free too
      if (is_wall(corner)) continue; // @swept_wall
      bool up_or_left = d_row < 0 || d_col < 0;
      Cell head = up_or_left ? landing : ends[pivot];
      result.push_back({head, 1 - robot.vertical});
    }
    return result;
  };

  // -1 means not visited yet
  vector dist(rows, vector(cols, vector<int>(2, -1)));
  queue<Robot> frontier;
  dist[0][0][0] = 0; // @start
  frontier.push({{0, 0}, 0}); // @start
  // if (is_goal(frontier.front())) return 0; // @on_discovery

  // Nearest first, so the first arrival is the shortest
  while (!frontier.empty()) {
    Robot robot = frontier.front(); // @dequeue
    frontier.pop(); // @dequeue
    auto [row, col] = robot.head;
    int steps = dist[row][col][robot.vertical];
    // printf("%d %d %d %d\n", // @print
    //        row, col, robot.vertical, steps); // @print
    if (is_goal(robot)) return steps; // @on_dequeue @found
    for (Robot next : moves(robot)) {
      auto [next_row, next_col] = next.head;
      if (dist[next_row][next_col][next.vertical] != -1) // @visited
        continue; // @visited
      // Mark when queued, so nothing is queued twice
      dist[next_row][next_col][next.vertical] = steps + 1; // @enqueue
      frontier.push(next); // @enqueue
      // if (is_goal(next)) return steps + 1; // @on_discovery @found
    }
  }
  return -1; // @unreachable
}
