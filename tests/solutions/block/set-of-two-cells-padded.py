# entries: row, col, row2, col2, count; from 1
from collections import deque


def neighbours(robot, grid):
    (r1, c1), (r2, c2) = robot
    result = []
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        a = (r1 + dr, c1 + dc)
        b = (r2 + dr, c2 + dc)
        if grid[a[0]][a[1]] == 1 or grid[b[0]][b[1]] == 1:
            continue
        result.append(frozenset([a, b]))
        # Room to shift sideways is also room to turn that way.
        if (r1 == r2 and dr != 0) or (c1 == c2 and dc != 0):
            result.append(frozenset([(r1, c1), a]))
            result.append(frozenset([(r2, c2), b]))
    return result


def solution(board):
    n = len(board)
    grid = [[1] * (n + 2)]
    for row in board:
        grid.append([1] + row + [1])
    grid.append([1] * (n + 2))

    start = frozenset([(1, 1), (1, 2)])
    visited = {start}
    q = deque([(start, 0)])
    while q:
        robot, time = q.popleft()
        if (n, n) in robot:
            return time
        for nxt in neighbours(robot, grid):
            if nxt not in visited:
                visited.add(nxt)
                q.append((nxt, time + 1))
    return -1
