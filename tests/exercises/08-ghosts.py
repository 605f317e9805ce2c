import gridcade

BACK = {"up": "down", "down": "up", "left": "right", "right": "left"}


def reach(state, ghost):
    """The steps to each cell for a ghost that never turns back."""
    start = gridcade.cell_of(ghost) if ghost["mode"] != "house" else gridcade.find(state, "-")[0]
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for move, there in gridcade.neighbours(state, cell).items():
            if there not in steps and (cell != start or move != BACK[ghost["dir"]] or ghost["mode"] == "house"):
                steps[there] = steps[cell] + 1
                queue.append(there)
    return steps


def outlook(state, start, danger):
    """Room to run comes first, and then the nearest dot. With a ghost close behind, a dot would only slow it."""
    steps, queue = {gridcade.position(state): 0, start: 1}, [start]
    for cell in queue:
        for there in gridcade.neighbours(state, cell).values():
            if there not in steps and all(each.get(there, 99) > steps[cell] + 2 for each in danger):
                steps[there] = steps[cell] + 1
                queue.append(there)
    gap = min(each.get(start, 99) for each in danger)
    nearest = min((steps[cell] for cell in queue if gridcade.symbol(state, cell) == "."), default=99)
    return min(gap, 2), min(steps[queue[-1]], 12), min(gap, 4), -nearest if gap > 3 else min(nearest, 4)


def choose(state):
    danger = [reach(state, ghost) for ghost in state["ghosts"]]
    moves = gridcade.neighbours(state, gridcade.position(state))
    return max(moves, key=lambda move: outlook(state, moves[move], danger))


gridcade.play(choose)
