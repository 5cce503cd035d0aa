# entries: row, col, count; from 0
def solution(maps):
    rows = len(maps)
    cols = len(maps[0])
    q = [[0, 0, 1]]
    while q:
        r, c, length = q.pop(0)
        if r < 0 or c < 0 or r >= rows or c >= cols:
            continue
        if maps[r][c] == 0:
            continue
        if r == rows - 1 and c == cols - 1:
            return length
        maps[r][c] = 0
        q.append([r + 1, c, length + 1])
        q.append([r, c + 1, length + 1])
        q.append([r - 1, c, length + 1])
        q.append([r, c - 1, length + 1])
    return -1
