"""A small neural network that gives each legal move a score, in NumPy alone."""

from itertools import pairwise

import numpy as np
from moves import INPUTS, Moves

Weights = list[np.ndarray]
LAYERS = [INPUTS, 128, 32, 1]


def untrained(rng: np.random.Generator) -> Weights:
    return [rng.normal(0, n**-0.5, (n, m)).astype(np.float32) for n, m in pairwise(LAYERS)]


def forward(weights: Weights, moves: Moves) -> tuple[list[np.ndarray], np.ndarray]:
    """The input of each layer, and each move's score."""
    layers = [moves.inputs]
    for matrix in weights[:-1]:
        layers.append(np.maximum(layers[-1] @ matrix, 0))
    return layers, (layers[-1] @ weights[-1]).ravel()


def best_actions(weights: Weights, moves: Moves) -> list[int]:
    """For each game, the action with the highest score."""
    ranked = np.lexsort([-forward(weights, moves)[1], moves.game])
    return moves.action[ranked[moves.starts]].tolist()


def gradients(weights: Weights, moves: Moves, taught: np.ndarray) -> Weights:
    """How each weight bears on the cross-entropy between the scores and each game's taught action."""
    layers, scores = forward(weights, moves)
    exponentials = np.exp(scores - np.maximum.reduceat(scores, moves.starts)[moves.game])
    probabilities = exponentials / np.add.reduceat(exponentials, moves.starts)[moves.game]
    errors = [(probabilities - (moves.action == taught[moves.game]))[:, None]]
    for matrix, layer in zip(weights[:0:-1], layers[:0:-1], strict=True):
        errors.insert(0, (errors[0] @ matrix.T) * (layer > 0))
    return [layer.T @ error for layer, error in zip(layers, errors, strict=True)]
