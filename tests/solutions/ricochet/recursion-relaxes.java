// entries: row, col, count; from 0
import java.util.Arrays;

class Solution {
    int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int[][] best;
    String[] map;
    int answer = Integer.MAX_VALUE;

    public int solution(String[] board) {
        map = board;
        best = new int[board.length][board[0].length()];
        for (int[] row : best) Arrays.fill(row, Integer.MAX_VALUE);
        for (int i = 0; i < board.length; i++) {
            if (board[i].contains("R")) dfs(i, board[i].indexOf("R"), 0);
        }
        return answer == Integer.MAX_VALUE ? -1 : answer;
    }

    void dfs(int r, int c, int count) {
        if (count >= best[r][c] || count >= answer) return;
        best[r][c] = count;
        if (map[r].charAt(c) == 'G') {
            answer = count;
            return;
        }
        for (int[] d : dirs) {
            int nr = r, nc = c;
            while (isFree(nr + d[0], nc + d[1])) {
                nr += d[0];
                nc += d[1];
            }
            dfs(nr, nc, count + 1);
        }
    }

    boolean isFree(int r, int c) {
        return r >= 0 && c >= 0 && r < map.length && c < map[0].length() && map[r].charAt(c) != 'D';
    }
}
