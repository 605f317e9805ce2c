"""An agent for Key Maze and PacMan. It goes to the nearest goal, and keeps away from the ghosts.

Run it with: gridcade run maze --level 3 --exec "python3 agent.py" --record game.txt
"""

import json
import sys
from collections import deque

STEPS = {"up": (-1, 0), "left": (0, -1), "down": (1, 0), "right": (0, 1)}
WALLS = "X%-"


def cell_of(figure: dict) -> tuple[int, int]:
    """The state counts rows and columns from 1, and Python counts from 0."""
    return round(figure["row"]) - 1, round(figure["col"]) - 1


def goals_in(state: dict) -> str:
    """The symbols in the grid that are worth going to."""
    if state["game"] == "arcade":
        return ".o"
    return "K" if state["keys"] else "T"


def dangerous_cells(state: dict) -> set[tuple[int, int]]:
    """Each ghost's own cell, and those beside it."""
    ghosts = [cell_of(ghost) for ghost in state["ghosts"] if ghost.get("mode") not in ("frightened", "eaten")]
    return {(row + down, col + right) for row, col in ghosts for down, right in [(0, 0), *STEPS.values()]}


def choose(state: dict) -> str:
    """The first step of the shortest safe way to a goal, found by breadth-first search."""
    grid, start, goals = state["grid"], cell_of(state["player"]), goals_in(state)
    seen = dangerous_cells(state) | {start}
    queue = deque([(start, "")])
    first_step = ""
    while queue:
        (row, col), first_step = queue.popleft()
        if first_step and grid[row][col] in goals:
            return first_step
        for name, (down, right) in STEPS.items():
            cell = (row + down, col + right)
            is_inside = 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0])
            if is_inside and cell not in seen and grid[cell[0]][cell[1]] not in WALLS:
                seen.add(cell)
                queue.append((cell, first_step or name))
    # No goal is safe to reach, so it runs toward the farthest cell that is.
    return first_step or ("wait" if state["game"] == "maze" else "")


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
