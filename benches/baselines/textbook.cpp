// Moving Block as a competent candidate writes it. `main` speaks the protocol in ../native.ts.
#include <algorithm>
#include <chrono>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

using Board = std::vector<std::vector<int>>;

struct State {
  int row, col, upright;
};

// SIDE is set when compiling, so that the array is no larger than the boards need.
static int dist[SIDE][SIDE][2];
static const int ROW_STEP[] = {0, 1, 0, -1}, COL_STEP[] = {1, 0, -1, 0};

int solution(const Board& board) {
  const int n = board.size();
  std::memset(dist, -1, sizeof dist);
  std::queue<State> queue;
  auto is_free = [&](int row, int col) {
    return row >= 0 && row < n && col >= 0 && col < n && board[row][col] == 0;
  };
  auto visit = [&](int row, int col, int upright, int moves) {
    if (dist[row][col][upright] != -1) return;
    dist[row][col][upright] = moves;
    queue.push({row, col, upright});
  };
  visit(0, 0, 0, 0);
  while (!queue.empty()) {
    const auto [row, col, upright] = queue.front();
    queue.pop();
    const int end_row = row + upright, end_col = col + 1 - upright;
    const int moves = dist[row][col][upright];
    if (end_row == n - 1 && end_col == n - 1) return moves;
    for (int dir = 0; dir < 4; dir++) {
      const int dr = ROW_STEP[dir], dc = COL_STEP[dir];
      if (!is_free(row + dr, col + dc) || !is_free(end_row + dr, end_col + dc)) continue;
      visit(row + dr, col + dc, upright, moves + 1);
      if ((dr == 0) == (upright == 1)) {
        const int top = std::min(dr, 0), left = std::min(dc, 0);
        visit(row + top, col + left, 1 - upright, moves + 1);
        visit(end_row + top, end_col + left, 1 - upright, moves + 1);
      }
    }
  }
  return -1;
}

int main() {
  std::vector<Board> boards;
  for (std::string line; std::getline(std::cin, line);) {
    Board board(1);
    for (char cell : line) {
      if (cell == '/') board.emplace_back();
      else board.back().push_back(cell - '0');
    }
    boards.push_back(board);
  }
  std::vector<int> answers(boards.size());
  auto time_passes = [&] {
    const auto start = std::chrono::steady_clock::now();
    std::chrono::duration<double, std::micro> elapsed{};
    int passes = 0;
    for (; elapsed.count() < 20000; passes++) {
      std::transform(boards.begin(), boards.end(), answers.begin(), solution);
      elapsed = std::chrono::steady_clock::now() - start;
    }
    return elapsed.count() / passes / boards.size();
  };
  time_passes();  // Warms the caches.
  std::cout << time_passes();
  for (int answer : answers) std::cout << ' ' << answer;
}
