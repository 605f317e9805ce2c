import gridcade


def choose(state):
    ghost, here = gridcade.ghosts(state)[0], gridcade.position(state)
    path = gridcade.shortest_path(state, gridcade.goals(state), [ghost, *gridcade.neighbours(state, ghost).values()])
    moves, steps = {"wait": here, **gridcade.neighbours(state, here)}, gridcade.distances(state, ghost)
    return path.first_move or max(moves, key=lambda move: min(steps[moves[move]], 3))


gridcade.play(choose)
