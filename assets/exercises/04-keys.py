import itertools

import gridcade


def choose(state):
    keys = gridcade.find(state, "K")
    target = gridcade.find(state, "T")[0]
    print(list(itertools.permutations(keys))[:2])
    # HINT
    path = gridcade.shortest_path(state, keys or [target])
    gridcade.draw(path)
    return path.first_move


gridcade.play(choose)
