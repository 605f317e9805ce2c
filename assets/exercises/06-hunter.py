import gridcade

steps_to = {}


def hunt(state, hunter, me):
    if me not in steps_to:
        steps_to[me] = gridcade.distances(state, me)
    return min(gridcade.neighbours(state, hunter).values(), key=steps_to[me].get)


def next_situation(state, situation, cell):
    me, hunter, keys, turn = situation
    keys = keys - {cell}
    if cell == hunter:
        return "lost"
    if not keys and gridcade.symbol(state, cell) == "T":
        return "won"
    if turn == 2:
        hunter = hunt(state, hunter, cell)
    return "lost" if cell == hunter else (cell, hunter, keys, turn % 2 + 1)


def situation_in(state):
    keys = frozenset(gridcade.find(state, "K"))
    turn = 0 if state["tick"] == 0 else 2 - state["tick"] // 10 % 2
    return gridcade.position(state), gridcade.ghosts(state)[2], keys, turn


def choose(state):
    # HINT
    now = situation_in(state)
    for move, cell in gridcade.neighbours(state, gridcade.position(state)).items():
        print(move, next_situation(state, now, cell))
    return gridcade.shortest_path(state, gridcade.goals(state)).first_move


gridcade.play(choose)
