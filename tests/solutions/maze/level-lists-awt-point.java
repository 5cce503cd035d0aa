// entries: col, row; from 0
import java.awt.Point;
import java.util.*;

class Solution {
    public int solution(int[][] maps) {
        int h = maps.length, w = maps[0].length;
        int[][] moves = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        List<Point> level = new ArrayList<>(List.of(new Point(0, 0)));
        maps[0][0] = 0;
        for (int steps = 1; !level.isEmpty(); steps++) {
            List<Point> next = new ArrayList<>();
            for (Point p : level) {
                if (p.x == w - 1 && p.y == h - 1) return steps;
                for (int[] move : moves) {
                    int x = p.x + move[0], y = p.y + move[1];
                    if (x < 0 || y < 0 || x >= w || y >= h || maps[y][x] == 0) continue;
                    maps[y][x] = 0;
                    next.add(new Point(x, y));
                }
            }
            level = next;
        }
        return -1;
    }
}
