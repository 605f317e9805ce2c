import gridcade


def choose(state):
    moves = gridcade.neighbours(state, gridcade.position(state))
    return next(move for move, cell in moves.items() if cell in gridcade.goals(state))


gridcade.play(choose)
