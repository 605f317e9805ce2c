from collections import deque

import gridcade


def safe_cells(state):
    danger = [gridcade.distances(state, ghost) for ghost in gridcade.ghosts(state)]
    me = gridcade.position(state)
    steps, queue = {me: 0}, deque([me])
    while queue:
        cell = queue.popleft()
        for there in gridcade.neighbours(state, cell).values():
            if there not in steps and all(each.get(there, 99) > steps[cell] + 2 for each in danger):
                steps[there] = steps[cell] + 1
                queue.append(there)
    return steps


def towards(state, goals):
    safe = safe_cells(state)
    unsafe = [cell for cell in gridcade.find(state, ". o") if cell not in safe]
    path = gridcade.shortest_path(state, goals if len(safe) > 9 else [], unsafe)
    return (path or gridcade.shortest_path(state, [max(safe, key=safe.get)], unsafe)).first_move


def choose(state):
    prey = [gridcade.cell_of(ghost) for ghost in state["ghosts"] if ghost["mode"] == "frightened"]
    if prey and state["fright"] > 20:
        return towards(state, prey)
    pellets = gridcade.find(state, "o")
    is_time = all(ghost["mode"] in ("roaming", "chasing") for ghost in state["ghosts"])
    return towards(state, pellets if pellets and is_time else gridcade.find(state, ".") or pellets)


gridcade.play(choose)
