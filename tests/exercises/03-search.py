import gridcade


def choose(state):
    queue = gridcade.goals(state)
    steps = {queue[0]: 0}
    for cell in queue:
        for there in gridcade.neighbours(state, cell).values():
            if there not in steps:
                steps[there] = steps[cell] + 1
                queue.append(there)
    moves = gridcade.neighbours(state, gridcade.position(state))
    return min(moves, key=lambda move: steps[moves[move]])


gridcade.play(choose)
