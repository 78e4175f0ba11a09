"""Seats the network that train.py saved: --seats "exec:python3 trained_bot.py weights.npz",frog"""

import json
import sys

import network
import numpy as np
from moves import Moves
from skip_table import Games

weights = list(np.load(sys.argv[1]).values())

with Games("skip-bo") as games:
    for line in sys.stdin:
        seen = games.ask({"op": "observe", "view": json.loads(line)["view"]})
        [action] = network.best_actions(weights, Moves(games, [seen]))
        print(games.spec["actions"][action], flush=True)
