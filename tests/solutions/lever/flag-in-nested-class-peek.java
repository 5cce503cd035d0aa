// entries: col, row, count, other; from 0
import java.util.LinkedList;

class Solution {
    private static class State {
        final int x, y, time;
        final boolean pulled;

        State(int x, int y, int time, boolean pulled) {
            this.x = x;
            this.y = y;
            this.time = time;
            this.pulled = pulled;
        }
    }

    public int solution(String[] maps) {
        int h = maps.length, w = maps[0].length();
        int[] dx = {0, 0, -1, 1}, dy = {-1, 1, 0, 0};
        boolean[][][] seen = new boolean[2][h][w];
        LinkedList<State> list = new LinkedList<State>();
        for (int y = 0; y < h; y++) {
            int x = maps[y].indexOf('S');
            if (x == -1) continue;
            list.add(new State(x, y, 0, false));
            seen[0][y][x] = true;
        }
        while (!list.isEmpty()) {
            State s = list.peek();
            list.removeFirst();
            if (s.pulled && maps[s.y].charAt(s.x) == 'E') return s.time;
            for (int i = 0; i < 4; i++) {
                int x = s.x + dx[i], y = s.y + dy[i];
                if (x < 0 || y < 0 || x >= w || y >= h || maps[y].charAt(x) == 'X') continue;
                boolean pulled = s.pulled || maps[y].charAt(x) == 'L';
                if (seen[pulled ? 1 : 0][y][x]) continue;
                seen[pulled ? 1 : 0][y][x] = true;
                list.add(new State(x, y, s.time + 1, pulled));
            }
        }
        return -1;
    }
}
