import java.util.*;

class Solution {
  // Search order: RDLU
  static final int[][] DIRS =
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions
  // TURNS[vertical]: pivot end, row step, column step
  static final int[][][] TURNS = {
    {{0, -1, 0}, {0, 1, 0}, {1, -1, 0}, {1, 1, 0}},
    {{0, 0, -1}, {0, 0, 1}, {1, 0, 1}, {1, 0, -1}},
  };

  int[][] board;
  int rows, cols;

  public int solution(int[][] board) {
    this.board = board;
    rows = board.length;
    cols = board[0].length;
    // -1 means not visited yet
    int[][][] dist = new int[rows][cols][2];
    for (int[][] line : dist)
      for (int[] cell : line) Arrays.fill(cell, -1);
    // A state is the top or left cell and the orientation
    Queue<int[]> queue = new ArrayDeque<>();
    dist[0][0][0] = 0; // @start
    queue.add(new int[] {0, 0, 0}); // @start
    // if (isGoal(0, 0, 0)) return 0; // @on_discovery

    // Nearest first, so the first arrival is the shortest
    while (!queue.isEmpty()) {
      int[] robot = queue.remove(); // @dequeue
      int row = robot[0], col = robot[1];
      int vertical = robot[2];
      int steps = dist[row][col][vertical];
      // System.out.printf("%d %d %d %d%n", // @print
      //     row, col, vertical, steps); // @print
      if (isGoal(row, col, vertical)) return steps; // @on_dequeue @found
      for (int[] next : moves(row, col, vertical)) {
        int nextRow = next[0], nextCol = next[1];
        int nextVertical = next[2];
        if (dist[nextRow][nextCol][nextVertical] != -1) // @visited
          continue; // @visited
        // Mark when queued, so nothing is queued twice
        dist[nextRow][nextCol][nextVertical] = steps + 1; // @enqueue
        queue.add(next); // @enqueue
        // if (isGoal(nextRow, nextCol, nextVertical)) // @on_discovery @found
        //   return steps + 1; // @on_discovery @found
      }
    }
    return -1; // @unreachable
  }

  List<int[]> moves(int row, int col, int vertical) {
    List<int[]> result = new ArrayList<>();
    int[][] ends =
        {{row, col}, {row + vertical, col + 1 - vertical}};
    for (int[] dir : DIRS) {
      int[] head = moved(ends[0], dir[0], dir[1]);
      int[] tail = moved(ends[1], dir[0], dir[1]);
      if (!inside(head) || !inside(tail)) continue; // @shift:off_board
      if (isWall(head) || isWall(tail)) continue; // @shift:landing_wall
      result.add(new int[] {head[0], head[1], vertical});
    }
    for (int[] turn : TURNS[vertical]) {
      int pivot = turn[0], dRow = turn[1], dCol = turn[2];
      int[] landing = moved(ends[pivot], dRow, dCol);
      int[] corner = moved(ends[1 - pivot], dRow, dCol);
      if (!inside(landing)) continue; // @turn:off_board
      if (isWall(landing)) continue; // @turn:landing_wall
      // The swept corner must be free too
      if (isWall(corner)) continue; // @swept_wall
      int top = Math.min(ends[pivot][0], landing[0]);
      int left = Math.min(ends[pivot][1], landing[1]);
      result.add(new int[] {top, left, 1 - vertical});
    }
    return result;
  }

  int[] moved(int[] cell, int dRow, int dCol) {
    return new int[] {cell[0] + dRow, cell[1] + dCol};
  }

  boolean inside(int[] cell) {
    int row = cell[0], col = cell[1];
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  boolean isWall(int[] cell) {
    return board[cell[0]][cell[1]] == 1;
  }

  boolean isGoal(int row, int col, int vertical) {
    return row + vertical == rows - 1
        && col + 1 - vertical == cols - 1;
  }
}
