"""Runs Gymnasium's own checker on both environments, and then plays a game of each as the teacher would."""

import warnings

import gymnasium as gym
import skip_table_gym  # noqa: F401 - it registers the environments
from gymnasium.utils.env_checker import check_env

warnings.simplefilter("error")

for name in ["SkipBo-v1", "Skippity-v1"]:
    with gym.make(name, seats="agent,mouse", teacher="fox", render_mode="ansi") as env:
        check_env(env.unwrapped)
        observation, info = env.reset(seed=1)
        terminated = truncated = False
        while not (terminated or truncated):
            observation, reward, terminated, truncated, info = env.step(info["teacher"])
        print(f"{name} passes check_env, and Fox against Mouse gets a reward of {reward}")
