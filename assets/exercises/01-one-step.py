import gridcade


def choose(state):
    row, col = gridcade.position(state)
    target_row, target_col = gridcade.goals(state)[0]
    print("player", row, col, "target", target_row, target_col)
    if target_row < row:
        return "up"
    # HINT
    return "down"


gridcade.play(choose)
