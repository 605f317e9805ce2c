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
    queue = [situation_in(state)]
    first_move = {queue[0]: None}
    for now in queue:
        for move, cell in {**gridcade.neighbours(state, now[0]), "wait": now[0]}.items():
            then = next_situation(state, now, cell)
            if then == "won":
                return first_move[now] or move
            if then != "lost" and then not in first_move:
                first_move[then] = first_move[now] or move
                queue.append(then)
    return "wait"


gridcade.play(choose)
