"""Measure the steps a second of 256 games on 12 x 12, with random actions."""

import time

import numpy as np

from snake_gym import SnakeVectorEnv

GAMES, STEPS = 256, 20_000

envs = SnakeVectorEnv(GAMES, size="12x12")
envs.reset(seed=1)
actions = np.random.default_rng(1).integers(4, size=(STEPS, GAMES))
start = time.perf_counter()
for row in actions:
    envs.step(row)
seconds = time.perf_counter() - start
envs.close()
print(f"{GAMES * STEPS / seconds:,.0f} steps a second")
