"""Prints how many steps a second Python gets from `env`: learning.py GAME GAMES_AT_ONCE."""

import os
import sys
import time
from pathlib import Path

import numpy as np

sys.path.append(str(Path(__file__).parent / "../../../examples/python"))
from skip_table import Games


def steps_a_second(games: Games, width: int, run: int) -> float:
    """Random legal actions in every seat, with each observation and mask made into an array. Deals are not steps."""
    luck = np.random.default_rng(run)
    answers = games.ask_all([{"op": "reset", "id": i} for i in range(width)])
    steps, started = 0, time.perf_counter()
    while steps < 50_000:
        games.observations(answers)
        legal = games.masks(answers)
        counts = np.count_nonzero(legal, axis=1)
        # A place among each game's legal actions, in the list of them all. A finished game has none.
        places = counts.cumsum() - counts + (luck.random(width) * counts).astype(int)
        actions = np.append(np.flatnonzero(legal), 0)[places] % legal.shape[1]
        requests = [
            {"op": "reset", "id": i} if answers[i]["outcome"] else {"op": "step", "id": i, "action": action}
            for i, action in enumerate(actions.tolist())
        ]
        steps += np.count_nonzero(counts)
        answers = games.ask_all(requests)
    return steps / (time.perf_counter() - started)


if hasattr(os, "sched_setaffinity"):
    # The terminal inherits this, so both programs share one core.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
with Games(sys.argv[1], seed="bench") as games:
    print(np.median([steps_a_second(games, int(sys.argv[2]), run) for run in range(5)]))
