import random

import gridcade


def choose(state):
    print(state["dots"])
    # HINT
    return random.choice(state["legal"])


gridcade.play(choose)
