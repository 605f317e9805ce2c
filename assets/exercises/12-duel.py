import random

import gridcade


def points(symbols):
    numbers = sorted(int(each) for each in symbols if each.isdigit())
    if len(numbers) == 3:
        return -numbers[2]
    if not numbers and "_" not in symbols:
        return -13
    if len(numbers) < 2 or "_" in symbols:
        return 0
    result = numbers[1] + numbers[0] if "+" in symbols else numbers[1] - numbers[0]
    return 6 if result == 5 else result


def worth(state, move):
    return sum(points(symbols) for symbols in gridcade.vortices(state, move))


def choose(state):
    # HINT
    move = random.choice(state["legal"])
    print(move, worth(state, move))
    return move


gridcade.play(choose)
