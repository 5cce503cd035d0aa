from __future__ import annotations

from collections import deque

# Search order: RDLU
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # @directions


def solution(maps: list[str]) -> list[int]:
    rows, cols = len(maps), len(maps[0])
    # All the floods share one table of marks
    seen = [[False] * cols for _ in range(rows)]

    def flood(top: int, left: int) -> int:
        seen[top][left] = True  # @start
        queue = deque([(top, left)])  # @start
        food = 0
        while queue:
            row, col = queue.popleft()  # @dequeue
            food += int(maps[row][col])  # @dequeue
            # print(row, col, food)  # @print
            for d_row, d_col in DIRS:
                r, c = row + d_row, col + d_col
                if not (0 <= r < rows and 0 <= c < cols):  # @off_board
                    continue  # @off_board
                if maps[r][c] == "X":  # @landing_wall
                    continue  # @landing_wall
                if seen[r][c]:  # @visited
                    continue  # @visited
                # Mark when queued, or it counts twice
                seen[r][c] = True  # @enqueue
                queue.append((r, c))  # @enqueue
        return food

    sums = []
    # Land that no flood has reached is another island
    for top in range(rows):
        for left in range(cols):
            is_land = maps[top][left] != "X"
            if is_land and not seen[top][left]:
                sums.append(flood(top, left))
    if not sums:  # @unreachable
        return [-1]  # @unreachable
    return sorted(sums)  # @found
