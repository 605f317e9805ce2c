"""The protocol with no module, as a model for other languages: it reads a state a line, and answers each."""

import json
import random
import sys

for line in sys.stdin:
    state = json.loads(line)
    print("# I can choose from", len(state["legal"]), "commands")
    print(random.choice(state["legal"] or ["answer 0"]), flush=True)
