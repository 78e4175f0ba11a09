"""Teaches a network Skip-Bo by imitating Owl, and measures it against Frog before and after."""

import argparse
from pathlib import Path

import network
import numpy as np
from moves import Moves
from skip_table import Games

BATCH_SIZE = 128  # one position from each of this many games
LEARNING_RATE = 5e-3


def train(weights: network.Weights, games: Games, steps: int, rng: np.random.Generator) -> None:
    """The network makes half the moves, so it meets its own mistakes, and is always told what Owl would do."""
    means, squares = [np.zeros_like(w) for w in weights], [np.zeros_like(w) for w in weights]
    answers = games.ask_all([{"op": "reset", "id": i} for i in range(BATCH_SIZE)])
    for done in range(steps):
        moves, taught = Moves(games, answers), np.array([answer["teacher"] for answer in answers])
        # The Adam optimiser, with a rate that falls to 0.
        for layer, gradient in enumerate(network.gradients(weights, moves, taught)):
            means[layer] += 0.1 * (gradient - means[layer])
            squares[layer] += 0.01 * (gradient**2 + 1e-12 - squares[layer])
            weights[layer] -= LEARNING_RATE * (1 - done / steps) * means[layer] / np.sqrt(squares[layer])
        actions = np.where(rng.random(BATCH_SIZE) < 0.5, network.best_actions(weights, moves), taught).tolist()
        answers = games.ask_all([{"op": "step", "id": i, "action": action} for i, action in enumerate(actions)])
        for answer in games.ask_all([{"op": "reset", "id": old["id"]} for old in answers if old["outcome"]]):
            answers[answer["id"]] = answer
        if (done + 1) % 500 == 0:
            print(f"Trained for {done + 1} of {steps} steps", flush=True)


def win_rate(weights: network.Weights, count: int, seed: str) -> float:
    """The share of new deals that the network wins alone against Frog. One that takes it 2,000 moves is lost."""
    wins = 0
    with Games("skip-bo", seats="agent,frog", first="random", seed=seed) as games:
        answers = games.ask_all([{"op": "reset", "id": i} for i in range(count)])
        for _ in range(2000):
            wins += sum(answer["outcome"]["winners"] == [0] for answer in answers if answer["outcome"])
            if not (playing := [answer for answer in answers if not answer["outcome"]]):
                break
            actions = network.best_actions(weights, Moves(games, playing))
            steps = [{"op": "step", "id": game["id"], "action": actions[i]} for i, game in enumerate(playing)]
            answers = games.ask_all(steps)
    return wins / count


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--steps", type=int, default=2000, help=f"each is one move in each of {BATCH_SIZE} games")
parser.add_argument("--games", type=int, default=1000, help="how many to play against Frog")
parser.add_argument("--save", type=Path, default=Path("weights.npz"))
args = parser.parse_args()
if args.games < 1:
    parser.error("--games must be 1 or more")
args.save.parent.mkdir(parents=True, exist_ok=True)

rng = np.random.default_rng(args.seed)
with Games("skip-bo", teacher="owl", seed=f"training {args.seed}") as games:
    weights = network.untrained(rng)
    print(f"Untrained, it beats Frog in {win_rate(weights, args.games, f'before {args.seed}'):.1%}", flush=True)
    train(weights, games, args.steps, rng)
np.savez(args.save, *weights)
print(f"Trained, it beats Frog in {win_rate(weights, args.games, f'after {args.seed}'):.1%} of {args.games} games")
