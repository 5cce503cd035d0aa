# entries: row, col; from 0
def solution(maps):
    where = {}
    for r, line in enumerate(maps):
        for c, ch in enumerate(line):
            if ch in "SLE":
                where[ch] = (r, c)

    # Steps are reversible, so the lever's distances give both legs.
    dist = {where["L"]: 0}
    queue = [where["L"]]
    front = 0
    while front < len(queue):
        r, c = queue[front]
        front += 1
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if nr < 0 or nc < 0 or nr >= len(maps) or nc >= len(maps[0]):
                continue
            if maps[nr][nc] == "X" or (nr, nc) in dist:
                continue
            dist[nr, nc] = dist[r, c] + 1
            queue.append((nr, nc))

    if where["S"] in dist and where["E"] in dist:
        return dist[where["S"]] + dist[where["E"]]
    return -1
