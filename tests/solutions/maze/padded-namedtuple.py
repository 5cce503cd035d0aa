# entries: count, row, col; from 1
from collections import deque, namedtuple

Node = namedtuple("Node", ["dist", "row", "col"])


def solution(maps):
    n = len(maps)
    m = len(maps[0])
    field = [[0] * (m + 2) for _ in range(n + 2)]
    for i in range(n):
        for j in range(m):
            field[i + 1][j + 1] = maps[i][j]

    waiting = deque()
    waiting.append(Node(1, 1, 1))
    field[1][1] = 0
    while waiting:
        cur = waiting.popleft()
        for dr, dc in zip([0, 1, 0, -1], [1, 0, -1, 0]):
            row = cur.row + dr
            col = cur.col + dc
            if field[row][col] == 0:
                continue
            if row == n and col == m:
                return cur.dist + 1
            field[row][col] = 0
            waiting.append(Node(cur.dist + 1, row, col))
    return -1


if __name__ == "__main__":
    print(solution([[1, 1, 0], [0, 1, 0], [0, 1, 1]]))
