"""Tests of snake_gym. Run `go build`, and then `python -m unittest`, in this folder."""

import gc
import sys
import tempfile
import unittest
import warnings
from pathlib import Path
from unittest import mock

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, FlattenObservation, RecordEpisodeStatistics

from snake_gym import PLANES, EngineError, Setting, SnakeEnv, SnakeVectorEnv

UP, RIGHT, DOWN, LEFT = range(4)


class Case(unittest.TestCase):
    def one(self, **settings: Setting) -> SnakeEnv:
        env = SnakeEnv(render_mode="ansi", **settings)
        self.addCleanup(env.close)
        return env

    def many(self, games: int, **settings: Setting) -> SnakeVectorEnv:
        envs = SnakeVectorEnv(games, **settings)
        self.addCleanup(envs.close)
        return envs

    def file(self, text: str) -> Path:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name, "my file")
        path.write_text(text)
        return path


class TestConventions(Case):
    def test_check_env(self) -> None:
        for settings in ({}, {"size": "7x5", "wrap": True}, {"level": "carnival", "window": 5}):
            with self.subTest(settings), warnings.catch_warnings():
                warnings.simplefilter("error")
                with gymnasium.make("Snake-v0", **settings) as env:
                    check_env(env.unwrapped)

    def test_vector_agrees_with_gymnasiums_own(self) -> None:
        settings = {"size": "5x5", "patience": 6, "modes": "bonus"}
        ours = self.many(4, **settings)
        theirs = SyncVectorEnv([lambda: self.one(**settings)] * 4)
        self.assertEqual(ours.observation_space, theirs.observation_space)
        self.assertEqual(ours.action_space, theirs.action_space)
        ours.action_space.seed(1)
        totals = np.zeros(3)
        for seed in (3, None, [5, None, 2**70, 5]):
            np.testing.assert_equal(ours.reset(seed=seed), theirs.reset(seed=seed))
            for _ in range(200):
                actions = ours.action_space.sample()
                results = ours.step(actions)
                np.testing.assert_equal(results, theirs.step(actions))
                totals += np.sum(results[1:4], axis=1)
        self.assertTrue(totals.all(), "no meal, death or truncation was met")

    def test_an_episode(self) -> None:
        env = self.one(level=self.file("apples: 0\ngoal: 5\n\n>*#\n...\n"))
        first, info = env.reset()
        self.assertEqual(env.render(), "@*#\n...\n")
        self.assertEqual(info["action_mask"].tolist(), [0, 1, 1, 0])

        self.assertEqual(env.step(RIGHT)[1:4], (1.0, False, False))
        observation = env.step(DOWN)[0]
        lit = {name: np.flatnonzero(observation[i]).tolist() for i, name in enumerate(PLANES)}
        self.assertEqual(
            {name: cells for name, cells in lit.items() if cells},
            {
                "wall": [2],
                "head": [4],
                "body": [0, 1, 4],
                "tail": [0],
                "right": [0],
                "down": [1, 4],
            },
        )
        last, reward, terminated, truncated, info = env.step(DOWN)
        self.assertEqual((reward, terminated, truncated, info["score"]), (0, True, False, 1))
        np.testing.assert_equal(last, observation)
        self.assertRaises(gymnasium.error.ResetNeeded, env.step, UP)
        np.testing.assert_equal(env.reset()[0], first)

    def test_seeds(self) -> None:
        envs = self.many(8, window=None, wrap=False)
        first = envs.reset(seed=10)[0]
        second = envs.reset()[0]
        self.assertFalse(data_equivalence(first, second))
        np.testing.assert_equal(envs.reset(seed=11)[0][:-1], first[1:])
        np.testing.assert_equal(envs.reset()[0][:-1], second[1:])
        self.assertFalse(data_equivalence(self.many(8).reset()[0], self.many(8).reset()[0]))

    def test_vector_wrappers(self) -> None:
        envs = gymnasium.make_vec("Snake-v0", num_envs=2, size="4x4", apples=0)
        self.assertIsInstance(envs, SnakeVectorEnv)
        envs = DictInfoToList(RecordEpisodeStatistics(FlattenObservation(envs)))
        self.addCleanup(envs.close)
        envs.reset()
        infos = [envs.step(np.array([RIGHT, LEFT]))[4] for _ in range(3)]
        self.assertEqual([infos[1][0]["episode"]["l"], infos[2][1]["episode"]["l"]], [2, 3])


class TestMistakes(Case):
    def test_settings(self) -> None:
        for message, settings in {
            "cannot find the program 'absent': run `go build`": {"program": "absent"},
            "Window is 4": {"window": 4},
            'invalid value "wide"': {"window": "wide"},
            "sise": {"sise": "5x5"},
            "nowhere": {"level": "nowhere"},
            "stopped with status 2": {"program": sys.executable},
        }.items():
            with self.subTest(message), self.assertRaisesRegex(EngineError, message):
                self.one(**settings)
        self.assertRaisesRegex(EngineError, "Games is 0", self.many, 0)
        self.assertRaisesRegex(ValueError, "render_mode", SnakeEnv, render_mode="human")

    @unittest.skipIf(sys.platform == "win32", "needs a shell script")
    def test_another_program(self) -> None:
        for text, message in {"#!/bin/sh\necho hi": "is not the", "hi": "cannot start"}.items():
            program = self.file(text)
            program.chmod(0o700)
            self.assertRaisesRegex(EngineError, message, self.one, program=program)

    def test_calls(self) -> None:
        envs = self.many(2)
        self.assertRaises(gymnasium.error.ResetNeeded, envs.step, [0, 0])
        self.assertRaisesRegex(ValueError, "1 seeds for 2 games", envs.reset, seed=[1])
        self.assertRaisesRegex(ValueError, "no options", envs.reset, options={"a": 1})
        envs.reset()
        for actions in ([0], [[0, 0]], [0, 4], [-1, 0], [0, 256], [0.5, 1], None):
            with self.subTest(actions):
                self.assertRaisesRegex(ValueError, "actions", envs.step, actions)
        self.assertFalse(envs.step([0, 0])[2].any())

    def test_dead_program(self) -> None:
        envs = self.many(2)
        envs.reset()
        envs._engine.process.kill()
        self.assertRaisesRegex(EngineError, "stopped with status", envs.step, [0, 0])
        self.assertRaisesRegex(EngineError, "has stopped", envs.reset)

    def test_interrupt_never_leaves_a_stale_answer(self) -> None:
        env = self.one()
        env.reset()
        env._engine.stdout = mock.Mock(**{"read.side_effect": KeyboardInterrupt})
        self.assertRaises(KeyboardInterrupt, env.step, UP)
        self.assertRaisesRegex(EngineError, "has stopped", env.reset)

    def test_no_process_is_left(self) -> None:
        closed, dropped = SnakeEnv(), SnakeEnv()
        processes = [closed._engine.process, dropped._engine.process]
        closed.close()
        closed.close()
        del dropped
        gc.collect()
        self.assertNotIn(None, [process.returncode for process in processes])
