import random

import gridcade

visited = []


def choose(state):
    here = gridcade.position(state)
    moves = gridcade.neighbours(state, here)
    print(here, moves)
    # HINT
    return random.choice(list(moves))


gridcade.play(choose)
