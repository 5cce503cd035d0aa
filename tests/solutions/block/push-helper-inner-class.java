// entries: row, col, orientation, count; from 0
import java.util.*;

class Solution {
    class Node {
        int r, c;
        boolean vertical;
        int cost;

        Node(int r, int c, boolean vertical, int cost) {
            this.r = r;
            this.c = c;
            this.vertical = vertical;
            this.cost = cost;
        }
    }

    int n;
    int[][] board;
    boolean[][][] visited;
    Deque<Node> dq = new ArrayDeque<>();

    public int solution(int[][] board) {
        this.board = board;
        n = board.length;
        visited = new boolean[n][n][2];
        visit(0, 0, false, 0);
        while (!dq.isEmpty()) {
            Node cur = dq.pollFirst();
            int r = cur.r, c = cur.c, t = cur.cost + 1;
            if (cur.vertical ? r == n - 2 && c == n - 1 : r == n - 1 && c == n - 2) return cur.cost;
            for (int d = -1; d <= 1; d += 2) {
                visit(r + d, c, cur.vertical, t);
                visit(r, c + d, cur.vertical, t);
                if (!cur.vertical && fits(r + d, c, false)) {
                    visit(Math.min(r, r + d), c, true, t);
                    visit(Math.min(r, r + d), c + 1, true, t);
                }
                if (cur.vertical && fits(r, c + d, true)) {
                    visit(r, Math.min(c, c + d), false, t);
                    visit(r + 1, Math.min(c, c + d), false, t);
                }
            }
        }
        return -1;
    }

    private boolean fits(int r, int c, boolean vertical) {
        int r2 = vertical ? r + 1 : r, c2 = vertical ? c : c + 1;
        return r >= 0 && c >= 0 && r2 < n && c2 < n && board[r][c] == 0 && board[r2][c2] == 0;
    }

    private void visit(int r, int c, boolean vertical, int cost) {
        int k = vertical ? 1 : 0;
        if (!fits(r, c, vertical) || visited[r][c][k]) return;
        visited[r][c][k] = true;
        dq.addLast(new Node(r, c, vertical, cost));
    }
}
