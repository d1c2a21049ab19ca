"""The solver in "My answer is wrong". It passes every example, and it has two bugs."""

import heapq
import sys

MOVES = {">": (0, 1), "v": (1, 0), "<": (0, -1), "^": (-1, 0)}
TURNS = {">": "^v", "v": "<>", "<": "^v", "^": "<<"}


def solve(grid: list[str], shortest: int, longest: int) -> tuple[int, str]:
    queue = [(0, 0, 0, ">", 0, "")]
    seen = set()
    while True:
        loss, row, col, heading, run, route = heapq.heappop(queue)
        if (row, col) == (len(grid) - 1, len(grid[0]) - 1) and run >= shortest:
            return loss, route
        if (row, col, heading, run) in seen:
            continue
        seen.add((row, col, heading, run))
        ways = (heading if run < longest else "") + (TURNS[heading] if run >= shortest else "")
        for way in ways:
            r, c = row + MOVES[way][0], col + MOVES[way][1]
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                new_run = run + 1 if way == heading else 1
                heapq.heappush(queue, (loss + int(grid[r][c]), r, c, way, new_run, route + way))


with open("input.txt") as file:
    loss, route = solve(file.read().split(), 4, 10)
print(route if "--route" in sys.argv else f"Part 2: {loss}")
