import java.util.*;

class Solution {
  // Search order: RDLU
  static final int[][] DIRS =
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // @directions

  int rows, cols;
  boolean[][] seen;

  public int[] solution(String[] maps) {
    rows = maps.length;
    cols = maps[0].length();
    // All the floods share one table of marks
    seen = new boolean[rows][cols];
    List<Integer> sums = new ArrayList<>();
    // Land that no flood has reached is another island
    for (int top = 0; top < rows; top++) {
      for (int left = 0; left < cols; left++) {
        boolean isLand = maps[top].charAt(left) != 'X';
        if (isLand && !seen[top][left])
          sums.add(flood(maps, top, left));
      }
    }
    if (sums.isEmpty()) return new int[] {-1}; // @unreachable
    Collections.sort(sums); // @found
    return sums.stream().mapToInt(it -> it).toArray(); // @found
  }

  int flood(String[] maps, int top, int left) {
    Queue<int[]> queue = new ArrayDeque<>();
    seen[top][left] = true; // @start
    queue.add(new int[] {top, left}); // @start
    int food = 0;
    while (!queue.isEmpty()) {
      int[] cell = queue.remove(); // @dequeue
      int row = cell[0], col = cell[1];
      food += maps[row].charAt(col) - '0'; // @dequeue
      // System.out.printf("%d %d %d%n", // @print
      //     row, col, food); // @print
      for (int[] dir : DIRS) {
        int r = row + dir[0], c = col + dir[1];
        if (r < 0 || r >= rows) continue; // @off_board
        if (c < 0 || c >= cols) continue; // @off_board
        if (maps[r].charAt(c) == 'X') continue; // @landing_wall
        if (seen[r][c]) continue; // @visited
        // Mark when queued, or it counts twice
        seen[r][c] = true; // @enqueue
        queue.add(new int[] {r, c}); // @enqueue
      }
    }
    return food;
  }
}
