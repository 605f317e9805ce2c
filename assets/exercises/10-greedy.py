import gridcade


def points(symbols):
    # HINT
    return 0


def worth(state, move):
    return sum(points(symbols) for symbols in gridcade.vortices(state, move))


def choose(state):
    return max(state["legal"], key=lambda move: worth(state, move))


gridcade.play(choose)
