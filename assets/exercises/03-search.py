import gridcade


def steps_to(state, target):
    # HINT
    steps = {}
    for cell in gridcade.find(state, ".T"):
        steps[cell] = abs(cell[0] - target[0]) + abs(cell[1] - target[1])
    return steps


def choose(state):
    steps = steps_to(state, gridcade.goals(state)[0])
    moves = gridcade.neighbours(state, gridcade.position(state))
    print({move: steps[cell] for move, cell in moves.items()})
    return min(moves, key=lambda move: steps[moves[move]])


gridcade.play(choose)
