"""Both games as Gymnasium environments. Importing this file registers SkipBo-v1 and Skippity-v1."""

from typing import Any, ClassVar

import gymnasium as gym
import numpy as np
from skip_table import Games, Message, Option


class SkipTableEnv(gym.Env[np.ndarray, int]):
    """One seat against opponents. A win is worth 1 and a loss -1, and a win shared with an opponent 0."""

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self, game: str, seats: Option = "agent,frog", render_mode: str | None = None, **options: Option
    ) -> None:
        self.games = Games(game, seats=seats, **options)
        spec = self.games.spec
        if len(spec["agents"]) != 1:
            self.close()
            raise ValueError(f"Gymnasium plays one seat, so seats needs one agent, not {seats!r}")
        self.render_mode = render_mode
        self.actions: list[str] = spec["actions"]
        self.action_space = gym.spaces.Discrete(len(self.actions))
        self.observation_space = gym.spaces.Box(0, 1, (spec["size"],), np.float32)

    def reset(self, *, seed: int | None = None, options: Message | None = None) -> tuple[np.ndarray, Message]:
        super().reset(seed=seed)
        # With small stocks an opponent may win before the agent has a turn. That deal teaches nothing.
        while True:
            self.answer = self.games.ask({"op": "reset", "seed": self.np_random.bytes(16).hex()})
            if not self.answer["outcome"]:
                return self.observation(), self.info()

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, Message]:
        """An action that the mask forbids changes nothing, and costs a little."""
        if not self.action_space.contains(action):
            raise ValueError(f"An action is a whole number, 0 to {len(self.actions) - 1}, not {action!r}")
        if self.answer["outcome"]:
            raise gym.error.ResetNeeded("The game is over: call reset")
        if not self.action_masks()[action]:
            return self.observation(), -0.01, False, False, {**self.info(), "illegal": True}
        self.answer = self.games.ask({"op": "step", "action": int(action)})
        return self.observation(), self.reward(), bool(self.answer["outcome"]), False, self.info()

    def reward(self) -> float:
        if not self.answer["outcome"]:
            return 0.0
        winners = self.answer["outcome"]["winners"]
        if self.answer["seat"] not in winners:
            return -1.0
        side = 2 if self.games.spec["options"].get("partners") else 1
        return 1.0 if len(winners) == side else 0.0

    def observation(self) -> np.ndarray:
        return self.games.observations([self.answer])[0]

    def action_masks(self) -> np.ndarray:
        """True at the legal actions. This is the name that MaskablePPO looks for."""
        return self.games.masks([self.answer])[0]

    def info(self) -> Message:
        info = {"action_mask": self.action_masks().astype(np.int8), "illegal": False}
        teacher = self.answer.get("teacher")
        return info if teacher is None else {**info, "teacher": teacher}

    def render(self) -> str | None:
        return self.games.ask({"op": "draw"})["text"] if self.render_mode == "ansi" else None

    def close(self) -> None:
        self.games.close()


# The version is the layout's. A game has no end if the agent keeps choosing illegal actions, hence the limit.
for name, game in {"SkipBo-v1": "skip-bo", "Skippity-v1": "skippity"}.items():
    gym.register(name, SkipTableEnv, max_episode_steps=2000, kwargs={"game": game})
