"""Tests of the recipe for Stable-Baselines3, which is read from docs/learning.md."""

import re
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import SubprocVecEnv, VecFrameStack

from snake_cnn import SnakeCNN

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "learning.md"


class TestStableBaselines(unittest.TestCase):
    def setUp(self) -> None:
        torch.set_num_threads(1)

    def learn(self, model: PPO) -> None:
        """Learn from 32 steps of each game, and check that they reach the first layer."""
        self.assertIsInstance(model.policy.features_extractor, SnakeCNN)
        weights = model.policy.features_extractor.layers[0].weight
        before = weights.detach().clone()
        model.learn(32 * model.n_envs)
        self.assertTrue(weights.isfinite().all())
        self.assertFalse(torch.equal(before, weights))

    def test_the_recipe(self) -> None:
        blocks = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
        (recipe,) = (block for block in blocks if "stable_baselines3" in block)
        # As in a notebook, the workers cannot run this code again to learn the ids.
        names: dict[str, Any] = {"__name__": "__main__"}
        with mock.patch.object(PPO, "learn") as long_training:
            exec(recipe, names)
        envs, model = names["envs"], names["model"]
        self.addCleanup(envs.close)
        long_training.assert_called_once()
        self.assertIsInstance(envs.unwrapped, SubprocVecEnv)

        envs.seed(1)
        first = envs.reset().copy()
        second = envs.step(np.zeros(envs.num_envs, np.int64))[0]
        self.assertEqual(second.shape, (envs.num_envs, 2 * 12, 9, 9))
        np.testing.assert_equal(second[:, :12], first[:, 12:])
        self.assertFalse(np.array_equal(second[:, :12], second[:, 12:]))
        seen = model.policy.obs_to_tensor(second)[0]
        np.testing.assert_equal(seen.numpy(), second, "the planes were taken for a picture")

        model.n_steps = 32
        model._setup_model()
        self.learn(model)

    def test_the_network_fits_any_planes(self) -> None:
        for name, settings, shape in (
            ("Snake-v0", {"size": "7x3"}, (48, 3, 7)),
            ("SnakeArena-v0", {}, (72, 11, 11)),
        ):
            with self.subTest(name):
                envs = make_vec_env(f"snake_gym:{name}", n_envs=2, env_kwargs=settings)
                envs = VecFrameStack(envs, 4, channels_order="first")
                self.addCleanup(envs.close)
                network = {"features_extractor_class": SnakeCNN}
                model = PPO("CnnPolicy", envs, n_steps=32, policy_kwargs=network, seed=1)
                self.assertEqual(model.observation_space.shape, shape)
                self.learn(model)
