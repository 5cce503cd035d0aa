// entries: row, col, row2, col2, count; from 1
import java.util.*;

class Solution {
    static class Point {
        int r, c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static class Robot {
        Point a, b;
        int time;

        Robot(Point a, Point b, int time) {
            this.a = a;
            this.b = b;
            this.time = time;
        }

        int key() {
            int p = a.r * 128 + a.c, q = b.r * 128 + b.c;
            return Math.min(p, q) * 16384 + Math.max(p, q);
        }
    }

    int[] dr = {-1, 1, 0, 0};
    int[] dc = {0, 0, -1, 1};

    List<Robot> getNext(Robot cur, int[][] map) {
        List<Robot> result = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            Point a = new Point(cur.a.r + dr[i], cur.a.c + dc[i]);
            Point b = new Point(cur.b.r + dr[i], cur.b.c + dc[i]);
            if (map[a.r][a.c] == 1 || map[b.r][b.c] == 1) continue;
            result.add(new Robot(a, b, cur.time + 1));
            if ((cur.a.r == cur.b.r) == (i < 2)) {
                result.add(new Robot(cur.a, a, cur.time + 1));
                result.add(new Robot(cur.b, b, cur.time + 1));
            }
        }
        return result;
    }

    public int solution(int[][] board) {
        int n = board.length;
        int[][] map = new int[n + 2][n + 2];
        for (int[] row : map) Arrays.fill(row, 1);
        for (int i = 0; i < n; i++) System.arraycopy(board[i], 0, map[i + 1], 1, n);

        Robot start = new Robot(new Point(1, 1), new Point(1, 2), 0);
        Queue<Robot> queue = new LinkedList<>();
        Set<Integer> seen = new HashSet<>();
        queue.offer(start);
        seen.add(start.key());
        while (!queue.isEmpty()) {
            Robot cur = queue.remove();
            if (cur.a.r == n && cur.a.c == n || cur.b.r == n && cur.b.c == n) return cur.time;
            for (Robot next : getNext(cur, map)) {
                if (seen.add(next.key())) queue.offer(next);
            }
        }
        return 0;
    }
}
