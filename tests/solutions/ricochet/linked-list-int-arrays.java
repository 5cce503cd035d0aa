// entries: row, col, count; from 0
import java.util.*;

class Solution {
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    public int solution(String[] board) {
        int n = board.length, m = board[0].length();
        boolean[][] visited = new boolean[n][m];
        Queue<int[]> q = new LinkedList<>();
        for (int i = 0; i < n; i++) {
            int j = board[i].indexOf('R');
            if (j < 0) continue;
            q.add(new int[]{i, j, 0});
            visited[i][j] = true;
        }
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (board[cur[0]].charAt(cur[1]) == 'G') return cur[2];
            for (int d = 0; d < 4; d++) {
                int x = cur[0], y = cur[1];
                while (x >= 0 && y >= 0 && x < n && y < m && board[x].charAt(y) != 'D') {
                    x += dx[d];
                    y += dy[d];
                }
                x -= dx[d];
                y -= dy[d];
                if (visited[x][y]) continue;
                visited[x][y] = true;
                q.add(new int[]{x, y, cur[2] + 1});
            }
        }
        return -1;
    }
}
