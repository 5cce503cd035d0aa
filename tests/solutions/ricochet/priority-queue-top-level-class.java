// entries: count, col, row; from 0
import java.util.PriorityQueue;

class Robot implements Comparable<Robot> {
    int moves, x, y;

    Robot(int moves, int x, int y) {
        this.moves = moves;
        this.x = x;
        this.y = y;
    }

    @Override
    public int compareTo(Robot o) {
        return moves - o.moves;
    }
}

class Solution {
    public int solution(String[] board) {
        int h = board.length, w = board[0].length();
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        boolean[][] done = new boolean[h][w];
        PriorityQueue<Robot> pq = new PriorityQueue<>();
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++)
                if (board[y].charAt(x) == 'R') pq.offer(new Robot(0, x, y));

        while (!pq.isEmpty()) {
            Robot now = pq.poll();
            if (done[now.y][now.x]) continue;
            done[now.y][now.x] = true;
            if (board[now.y].charAt(now.x) == 'G') return now.moves;
            for (int i = 0; i < 4; i++) {
                int x = now.x, y = now.y;
                while (true) {
                    int nx = x + dx[i], ny = y + dy[i];
                    if (nx < 0 || ny < 0 || nx >= w || ny >= h || board[ny].charAt(nx) == 'D') break;
                    x = nx;
                    y = ny;
                }
                if (!done[y][x]) pq.offer(new Robot(now.moves + 1, x, y));
            }
        }
        return -1;
    }
}
