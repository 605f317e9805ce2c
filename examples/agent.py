import random

import gridcade


def choose(state):
    if state["game"] == "mosaic":
        return random.choice(state["legal"] or ["answer 0"])

    danger = gridcade.ghosts(state)
    for ghost in gridcade.ghosts(state):
        danger += gridcade.neighbours(state, ghost).values()

    goals = gridcade.goals(state)
    path = gridcade.shortest_path(state, goals, avoid=danger)
    gridcade.draw(path)
    print("Steps to go:", len(path))
    return path.first_move or random.choice(state["legal"])


gridcade.play(choose)
