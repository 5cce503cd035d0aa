// entries: count, row, col; from 0
import java.util.*;

class Solution {
    private static final int[] dr = {-1, 0, 1, 0};
    private static final int[] dc = {0, 1, 0, -1};

    public int solution(String[] maps) {
        char[][] grid = Arrays.stream(maps).map(String::toCharArray).toArray(char[][]::new);
        int toLever = bfs(grid, 'S', 'L');
        if (toLever == -1) return -1;
        int toExit = bfs(grid, 'L', 'E');
        return toExit == -1 ? -1 : toLever + toExit;
    }

    private int bfs(char[][] grid, char from, char to) {
        int n = grid.length, m = grid[0].length;
        boolean[][] visited = new boolean[n][m];
        var queue = new ArrayDeque<int[]>();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (grid[i][j] != from) continue;
                queue.offer(new int[]{0, i, j});
                visited[i][j] = true;
            }
        }
        while (queue.size() > 0) {
            int[] now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = now[1] + dr[d], c = now[2] + dc[d];
                if (r < 0 || r >= n || c < 0 || c >= m || visited[r][c] || grid[r][c] == 'X') continue;
                if (grid[r][c] == to) return now[0] + 1;
                visited[r][c] = true;
                queue.offer(new int[]{now[0] + 1, r, c});
            }
        }
        return -1;
    }
}
