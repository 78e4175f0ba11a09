"""A small neural network that scores each action, in NumPy alone."""

from itertools import pairwise

import numpy as np

Weights = list[np.ndarray]
HIDDEN = [256, 256]


def untrained(size: int, actions: int, luck: np.random.Generator) -> Weights:
    """A matrix for each layer. The network sees the mask beside the observation."""
    sizes = [size + actions, *HIDDEN, actions]
    return [luck.normal(0, n**-0.5, (n, m)).astype(np.float32) for n, m in pairwise(sizes)]


def forward(weights: Weights, observations: np.ndarray, masks: np.ndarray) -> tuple[list[np.ndarray], np.ndarray]:
    """The input of each layer, and the actions' scores."""
    inputs = [np.hstack([observations, masks])]
    for matrix in weights[:-1]:
        inputs.append(np.maximum(inputs[-1] @ matrix, 0))
    return inputs, np.where(masks, inputs[-1] @ weights[-1], -np.inf)


def best_actions(weights: Weights, observations: np.ndarray, masks: np.ndarray) -> np.ndarray:
    return forward(weights, observations, masks)[1].argmax(axis=1)


def gradients(weights: Weights, observations: np.ndarray, masks: np.ndarray, taught: list[int]) -> Weights:
    """How each weight bears on the cross-entropy between the scores and the taught actions."""
    inputs, scores = forward(weights, observations, masks)
    error = np.exp(scores - scores.max(axis=1, keepdims=True))
    error /= error.sum(axis=1, keepdims=True)
    error[range(len(taught)), taught] -= 1
    errors = [error]
    for matrix, layer in zip(weights[:0:-1], inputs[:0:-1], strict=True):
        errors.insert(0, (errors[0] @ matrix.T) * (layer > 0))
    return [layer.T @ error for layer, error in zip(inputs, errors, strict=True)]
