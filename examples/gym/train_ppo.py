"""Train Stable-Baselines3's PPO on 10 x 10, and compare it with random play."""

from collections.abc import Callable

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

from snake_gym import Planes, SnakeEnv

STEPS, EPISODES = 1_500_000, 200


def make_env() -> SnakeEnv:
    # In a window, "the apple is just above me" looks the same all over the board,
    # so a small network learns far sooner than it would from the whole board.
    return SnakeEnv(size="10x10", window=9)


def mean_score(choose: Callable[[Planes], int]) -> float:
    """Play episodes on seeds that training has not seen."""
    scores = []
    with make_env() as env:
        for episode in range(EPISODES):
            observation, info = env.reset(seed=1000 + episode)
            terminated = truncated = False
            while not (terminated or truncated):
                observation, _, terminated, truncated, info = env.step(choose(observation))
            scores.append(info["score"])
    return float(np.mean(scores))


def main() -> None:
    torch.set_num_threads(1)
    rng = np.random.default_rng(1)
    print(f"random play: {mean_score(lambda _: int(rng.integers(4))):.2f} points")

    envs = make_vec_env(make_env, n_envs=32, seed=1)
    model = PPO(
        "MlpPolicy",
        envs,
        learning_rate=lambda remaining: 1e-3 * remaining,
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        gamma=0.97,
        ent_coef=0.01,
        seed=1,
        verbose=1,
    )
    model.learn(STEPS, log_interval=25)
    envs.close()
    score = mean_score(lambda seen: int(model.predict(seen, deterministic=True)[0]))
    print(f"PPO after {STEPS:,} steps: {score:.2f} points")


if __name__ == "__main__":
    main()
