# entries: row, col; from 0
from collections import deque

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def solution(maps):
    n, m = len(maps), len(maps[0])
    queue = deque([(0, 0)])
    while queue:
        x, y = queue.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < 0 or nx >= n or ny < 0 or ny >= m:
                continue
            # The start still holds 1, so it is queued once more, harmlessly.
            if maps[nx][ny] == 1:
                maps[nx][ny] = maps[x][y] + 1
                queue.append((nx, ny))

    answer = maps[-1][-1]
    return answer if answer > 1 else -1
