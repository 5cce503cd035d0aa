# entries: col, row, count; from 0
from collections import deque


def solution(maps):
    h = len(maps)
    w = len(maps[0])
    q = deque()
    seen = set()
    for y in range(h):
        for x in range(w):
            if maps[y][x] == "S":
                q.append([x, y, 0])
                seen.add((x, y))

    opened = False
    while q:
        x, y, sec = q.popleft()
        if maps[y][x] == "E" and opened:
            return sec
        if maps[y][x] == "L" and not opened:
            # Start afresh from here, and keep the time.
            opened = True
            q.clear()
            seen = {(x, y)}
        for dx, dy in [[1, 0], [-1, 0], [0, 1], [0, -1]]:
            nx = x + dx
            ny = y + dy
            if nx in range(w) and ny in range(h):
                if maps[ny][nx] != "X" and (nx, ny) not in seen:
                    seen.add((nx, ny))
                    q.append([nx, ny, sec + 1])
    return -1
