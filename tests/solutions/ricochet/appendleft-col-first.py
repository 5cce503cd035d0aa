# entries: col, row; from 0
import collections


def slide(board, x, y, dx, dy):
    while True:
        if not (0 <= x + dx < len(board[0]) and 0 <= y + dy < len(board)):
            break
        if board[y + dy][x + dx] == "D":
            break
        x += dx
        y += dy
    return x, y


def solution(board):
    for y, line in enumerate(board):
        if "R" in line:
            start = (line.index("R"), y)
        if "G" in line:
            goal = (line.index("G"), y)

    moves = {start: 0}
    queue = collections.deque([start])
    while len(queue) > 0:
        now = queue.pop()
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            stop = slide(board, now[0], now[1], dx, dy)
            if stop in moves:
                continue
            if stop == goal:
                return moves[now] + 1
            moves[stop] = moves[now] + 1
            queue.appendleft(stop)
    return -1


print(solution(["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."]))
