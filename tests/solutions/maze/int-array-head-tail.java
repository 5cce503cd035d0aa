// entries: row, col; from 0
class Solution {
    public int solution(int[][] maps) {
        int n = maps.length, m = maps[0].length;
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        int[][] dist = new int[n][m];
        int[][] queue = new int[n * m][];
        int head = 0, tail = 0;
        queue[tail++] = new int[]{0, 0};
        dist[0][0] = 1;
        while (head < tail) {
            int[] cur = queue[head++];
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + dr[d], c = cur[1] + dc[d];
                if (r < 0 || c < 0 || r >= n || c >= m) continue;
                if (maps[r][c] == 0 || dist[r][c] > 0) continue;
                dist[r][c] = dist[cur[0]][cur[1]] + 1;
                queue[tail++] = new int[]{r, c};
            }
        }
        return dist[n - 1][m - 1] == 0 ? -1 : dist[n - 1][m - 1];
    }
}
