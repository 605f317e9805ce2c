import gridcade


def choose(state):
    prey = [gridcade.cell_of(ghost) for ghost in state["ghosts"] if ghost["mode"] == "frightened"]
    print(state["fright"], prey)
    # HINT
    return gridcade.shortest_path(state, gridcade.goals(state)).first_move


gridcade.play(choose)
