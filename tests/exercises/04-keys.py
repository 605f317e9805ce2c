from itertools import pairwise, permutations

import gridcade


def choose(state):
    here, keys, target = gridcade.position(state), gridcade.find(state, "K"), gridcade.find(state, "T")[0]
    steps = {cell: gridcade.distances(state, cell) for cell in [here, *keys]}
    routes = [[here, *order, target] for order in permutations(keys)]
    best = min(routes, key=lambda route: sum(steps[one][other] for one, other in pairwise(route)))
    return gridcade.shortest_path(state, [best[1]]).first_move


gridcade.play(choose)
