import gridcade


def choose(state):
    # HINT
    path = gridcade.shortest_path(state, gridcade.goals(state))
    gridcade.draw(path)
    return path.first_move


gridcade.play(choose)
