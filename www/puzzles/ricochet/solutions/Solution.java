import java.util.*;

class Solution {
  // Search order: RDLU
  static final int[][] DIRS =
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

  String[] board;

  public int solution(String[] board) {
    this.board = board;
    int rows = board.length, cols = board[0].length();
    int start = String.join("", board).indexOf('R');
    int startRow = start / cols, startCol = start % cols;
    // -1 means not visited yet
    int[][] dist = new int[rows][cols];
    for (int[] line : dist) Arrays.fill(line, -1);
    Queue<int[]> queue = new ArrayDeque<>();
    dist[startRow][startCol] = 0; // @start
    queue.add(new int[] {startRow, startCol}); // @start

    // Nearest first, so the first arrival is the shortest
    while (!queue.isEmpty()) {
      int[] cell = queue.remove(); // @dequeue
      int row = cell[0], col = cell[1];
      int steps = dist[row][col];
      // System.out.printf("%d %d %d%n", // @print
      //     row, col, steps); // @print
      if (isGoal(row, col)) return steps; // @on_dequeue @found
      for (int[] dir : DIRS) {
        // Only where the slide ends counts as a visit
        int endRow = row, endCol = col;
        while (isFree(endRow + dir[0], endCol + dir[1])) {
          endRow += dir[0];
          endCol += dir[1];
        }
        if (endRow == row && endCol == col) continue; // @cannot_move
        if (dist[endRow][endCol] != -1) continue; // @visited
        // Mark when queued, so nothing is queued twice
        dist[endRow][endCol] = steps + 1; // @enqueue
        queue.add(new int[] {endRow, endCol}); // @enqueue
        // if (isGoal(endRow, endCol)) return steps + 1; // @on_discovery @found
      }
    }
    return -1; // @unreachable
  }

  boolean isFree(int row, int col) {
    return row >= 0 && row < board.length
        && col >= 0 && col < board[row].length()
        && board[row].charAt(col) != 'D';
  }

  boolean isGoal(int row, int col) {
    return board[row].charAt(col) == 'G';
  }
}
