// entries: cell; from 0
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static final int[] DR = {1, 0, -1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static Queue<Integer> q = new ArrayDeque<>();
    static int[] dist = new int[10000];
    static int answer = -1;

    public int solution(int[][] maps) {
        bfs(maps, maps.length, maps[0].length);
        return answer;
    }

    static void bfs(int[][] maps, int n, int m) {
        q.add(0);
        dist[0] = 1;
        while (!q.isEmpty()) {
            int pos = q.remove();
            if (pos == n * m - 1) {
                answer = dist[pos];
                return;
            }
            for (int i = 0; i < 4; i++) {
                int r = pos / m + DR[i], c = pos % m + DC[i];
                if (r >= 0 && r < n && c >= 0 && c < m && maps[r][c] == 1 && dist[r * m + c] == 0) {
                    dist[r * m + c] = dist[pos] + 1;
                    q.add(r * m + c);
                }
            }
        }
    }
}
