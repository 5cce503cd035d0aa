# entries: col, row; from 0
def solution(maps):
    road = set()
    for y, line in enumerate(maps):
        for x, value in enumerate(line):
            if value == 1:
                road.add((x, y))
    target = (len(maps[0]) - 1, len(maps) - 1)

    frontier = {(0, 0)}
    count = 1
    while frontier:
        if target in frontier:
            return count
        road -= frontier
        reached = set()
        for x, y in frontier:
            for spot in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
                if spot in road:
                    reached.add(spot)
        frontier = reached
        count += 1
    return -1
