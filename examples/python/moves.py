"""What the network is shown of each legal move in Skip-Bo for two, made from the observation and the mask alone."""

import re
from functools import cache

import numpy as np
from skip_table import Games, Message

INPUTS = 191
SOURCES = ["s", "d1", "d2", "d3", "d4", *(f"h{card}" for card in [*range(1, 13), "W"]), "end"]
TARGETS = ["b1", "b2", "b3", "b4", "d1", "d2", "d3", "d4", None]


@cache
def parse(*actions: str) -> np.ndarray:
    """For each action, its source, its target, and the number at which it opens a pile with a wild, or 0."""
    texts = [re.match(r"(\w+)>?(\w+)?=?(\d+)?", text).groups() for text in actions]
    return np.array([(SOURCES.index(source), TARGETS.index(pile), int(n or 0)) for source, pile, n in texts])


class Moves:
    """The legal moves of several games. Move i is `action[i]` in `game[i]`, and each game's first is in `starts`."""

    def __init__(self, games: Games, answers: list[Message]) -> None:
        self.game, self.action = games.masks(answers).nonzero()
        self.starts = np.searchsorted(self.game, range(len(answers)))
        source, target, opens_as = parse(*games.spec["actions"])[self.action].T

        # Everything becomes rows of 13, with a number for each kind of card. A building pile shows the one it needs.
        part = games.parts(answers)
        needs = np.pad(part["builds"], [(0, 0), (0, 0), (0, 1)])
        mine, theirs = part["discards"][:, 0], part["discards"][:, 1]
        hand, wanted = 5 * part["hand"][:, None], needs.sum(axis=1, keepdims=True)
        table = np.hstack([hand, wanted, part["stocks"], mine.sum(axis=1), theirs.sum(axis=1)[:, :2]])
        kinds = np.broadcast_to(np.eye(13, dtype=np.float32), (len(answers), 13, 13))
        none = np.zeros_like(hand)
        card = np.hstack([part["stocks"][:, :1], mine[:, :, 0], kinds, none])[self.game, source]
        uncovered = np.hstack([none, mine[:, :, 1], 0 * kinds, none])[self.game, source]
        onto = np.hstack([needs, mine[:, :, 0], none])[self.game, target]
        rows = np.hstack([table[self.game], np.stack([card, uncovered, onto], axis=1)])

        # Numbers are counted on from the card that is played, so that what it learns for a 3 holds for a 7.
        number = np.where(opens_as, opens_as - 1, np.where(card[:, 12], onto.argmax(1), card.argmax(1))) % 12
        rotated = np.empty_like(rows)
        for n in range(12):
            rotated[number == n] = rows[number == n][:, :, [*range(n, 12), *range(n), 12]]
        flags = np.stack([source == 0, source < 5, target < 4, target == 8, onto[:, 0]], axis=1)
        sizes = np.hstack([part["handSizes"], part["stockSizes"], wanted[:, :, 0]])[self.game]
        self.inputs = np.hstack([rotated.reshape(len(rows), -1), np.eye(12)[number], flags, sizes], dtype=np.float32)
