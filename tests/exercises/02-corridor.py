import gridcade

visited = []


def choose(state):
    visited.append(gridcade.position(state))
    return next(move for move, cell in gridcade.neighbours(state, visited[-1]).items() if cell not in visited)


gridcade.play(choose)
