# entries: col, row, orientation; from 0
class Robot:
    def __init__(self, x, y, vertical):
        self.x = x
        self.y = y
        self.vertical = vertical

    def key(self):
        return (self.x, self.y, self.vertical)


def fits(board, x, y, vertical):
    x2 = x if vertical else x + 1
    y2 = y + 1 if vertical else y
    if x < 0 or y < 0 or x2 >= len(board) or y2 >= len(board):
        return False
    return board[y][x] == 0 and board[y2][x2] == 0


def next_robots(board, robot):
    x, y, vertical = robot.key()
    for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
        if not fits(board, x + dx, y + dy, vertical):
            continue
        yield Robot(x + dx, y + dy, vertical)
        if vertical and dx != 0:
            yield Robot(min(x, x + dx), y, False)
            yield Robot(min(x, x + dx), y + 1, False)
        if not vertical and dy != 0:
            yield Robot(x, min(y, y + dy), True)
            yield Robot(x + 1, min(y, y + dy), True)


def solution(board):
    last = len(board) - 1
    goals = [(last - 1, last, False), (last, last - 1, True)]
    current = [Robot(0, 0, False)]
    following = []
    visited = {current[0].key()}
    answer = 0
    while current:
        answer += 1
        for robot in current:
            for moved in next_robots(board, robot):
                if moved.key() in goals:
                    return answer
                if moved.key() not in visited:
                    visited.add(moved.key())
                    following.append(moved)
        current, following = following, current
        following.clear()
    return -1
