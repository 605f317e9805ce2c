import gridcade


def choose(state):
    ghost = gridcade.ghosts(state)[0]
    gridcade.mark(ghost)
    # HINT
    avoid = []
    path = gridcade.shortest_path(state, gridcade.goals(state), avoid)
    gridcade.draw(path)
    return path.first_move or "wait"


gridcade.play(choose)
