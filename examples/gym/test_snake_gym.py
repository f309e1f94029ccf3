"""Tests of snake_gym. Run `go build`, and then `python -m unittest`, in this folder."""

import contextlib
import copy
import gc
import io
import itertools
import pickle
import shutil
import subprocess
import sys
import tempfile
import unittest
import warnings
from pathlib import Path
from typing import Any
from unittest import mock

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, FlattenObservation, RecordEpisodeStatistics

import snake_gym
from snake_gym import (
    ARENA_PLANES,
    PLANES,
    ArenaEnv,
    ArenaVectorEnv,
    EngineError,
    Setting,
    SnakeEnv,
    SnakeVectorEnv,
)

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

    def closing(self, env: Any) -> Any:
        self.addCleanup(env.close)
        return env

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

    def test_vector_options_agree_with_gymnasiums_own(self) -> None:
        games = {"Snake-v0": {"size": "5x5"}, "SnakeArena-v0": {"size": "7x7", "max_turns": 3}}
        for name, mode in itertools.product(games, AutoresetMode):
            settings = games[name] | {"max_episode_steps": 4, "render_mode": "ansi"}
            ours = self.closing(gymnasium.make_vec(name, 3, autoreset_mode=mode, **settings))
            theirs = self.closing(
                gymnasium.make_vec(name, 3, "sync", {"autoreset_mode": mode}, **settings)
            )
            with self.subTest(name=name, mode=mode):
                self.assertEqual(ours.metadata["autoreset_mode"], mode)
                self.follow(ours, theirs, resets_itself=mode is not AutoresetMode.DISABLED)
        self.assertIs(SnakeVectorEnv.metadata["autoreset_mode"], AutoresetMode.NEXT_STEP)

    def follow(self, ours: Any, theirs: Any, resets_itself: bool) -> None:
        ours.action_space.seed(1)
        np.testing.assert_equal(ours.reset(seed=1), theirs.reset(seed=1))
        endings = np.zeros(2)
        for step in range(100):
            actions = ours.action_space.sample()
            mine, wanted = ours.step(actions), theirs.step(actions)
            np.testing.assert_equal(mine[:4], wanted[:4])
            np.testing.assert_equal(flagged(mine[4]), flagged(wanted[4]))
            self.assertEqual(ours.render(), theirs.render())
            endings += np.sum(mine[2:4], axis=1)

            which = np.array([False, step % 7 == 0, False])
            if not resets_itself:
                which |= mine[2] | mine[3]
            if which.any():
                seed = step if step % 2 else None
                mine = ours.reset(seed=seed, options={"reset_mask": which})
                wanted = theirs.reset(seed=seed, options={"reset_mask": which})
                np.testing.assert_equal(mine[0], wanted[0])
                np.testing.assert_equal(flagged(mine[1]), flagged(wanted[1]))
        self.assertTrue(endings.all(), "no death or no truncation was met")

    def test_action_masks(self) -> None:
        for env in (self.one(size="3x3"), self.many(2, size="3x3")):
            self.assertRaises(gymnasium.error.ResetNeeded, env.action_masks)
            env.reset()
            info = env.step(np.full(env.action_space.shape, UP))[4]
            self.assertEqual(env.action_masks().dtype, np.bool_)
            np.testing.assert_equal(env.action_masks(), info["action_mask"])
            self.assertTrue((env.action_masks() == [False, True, False, True]).all())

    def test_pictures(self) -> None:
        env = self.closing(SnakeEnv("rgb_array", size="4x2", apples=0))
        env.reset()
        first = env.render()
        self.assertEqual((first.shape, first.dtype), ((64, 128, 3), np.uint8))
        env.step(RIGHT)
        moved = (env.render() != first).any(axis=2)
        self.assertTrue(moved[32:, 96:].any(), "the head is not where it went")
        self.assertFalse(moved[:32].any())

        envs = self.closing(ArenaVectorEnv(4, render_mode="rgb_array"))
        envs.reset(seed=1)
        frames = envs.render()
        self.assertEqual([np.array_equal(frames[0], frame) for frame in frames], [1, 1, 0, 0])

    def test_copies_have_the_same_future(self) -> None:
        for make in (
            lambda: gymnasium.make("Snake-v0", size="5x5", modes="bonus", max_episode_steps=4),
            lambda: gymnasium.make("SnakeArena-v0", rivals="easy,strong"),
            lambda: SnakeVectorEnv(3, size="5x5", window=3, max_episode_steps=4),
            lambda: ArenaVectorEnv(6, snakes=3, size="7x7", autoreset_mode="SameStep"),
        ):
            for steps in (0, 1, 30):
                env = self.closing(make())
                env.action_space.seed(steps)
                env.reset()  # With no seed, the Go program has picked one.
                wander(env, steps)
                copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
                future = wander(env, 30)
                env.close()
                for other in copies:
                    self.assertTrue(data_equivalence(wander(self.closing(other), 30), future))

        new = self.one()
        np.testing.assert_equal(self.closing(copy.deepcopy(new)).reset(), new.reset())

    def test_in_a_package(self) -> None:
        root = self.file("").parent
        (root / "mine").mkdir()
        for source in (snake_gym.__file__, self.one()._engine.process.args[0]):
            shutil.copy(source, root / "mine")
        script = "import gymnasium, mine.snake_gym\n"
        script += "gymnasium.make('Snake-v0').reset(); gymnasium.make_vec('Snake-v0', 2).reset()"
        subprocess.run([sys.executable, "-c", script], cwd=root, check=True)

    @unittest.skipIf(sys.platform == "win32", "needs a shell script")
    def test_a_program_that_logs_much(self) -> None:
        gym = self.one()._engine.process.args[0]
        program = self.file(f"#!/bin/sh\nseq 50000 >&2\nexec '{gym}' \"$@\"")
        program.chmod(0o700)
        with contextlib.redirect_stderr(io.StringIO()) as log:
            env = self.one(program=program)
            env.reset()
            env.close()
            env._engine.listener.join()
        self.assertEqual(log.getvalue().split(), [str(n + 1) for n in range(50000)])


def flagged(info: dict[str, Any]) -> dict[str, Any]:
    """Return a vector's info without the rows that its "_key" arrays leave out."""
    return {
        key: flagged(value)
        if isinstance(value, dict)
        else (info[f"_{key}"], [*value[info[f"_{key}"]]])
        for key, value in info.items()
        if not key.startswith("_")
    }


def wander(env: Any, steps: int) -> list[Any]:
    """Make random moves, and return all that they bring."""
    results = []
    for _ in range(steps):
        results.append(env.step(env.action_space.sample()))
        if isinstance(env, gymnasium.Env) and any(results[-1][2:4]):
            results.append(env.reset())
    return results


class TestArena(Case):
    def test_check_env(self) -> None:
        for settings in ({}, {"level": "rooms", "window": 5}, {"ruleset": "snail", "wrap": True}):
            with self.subTest(settings), gymnasium.make("SnakeArena-v0", **settings) as env:
                check_env(env.unwrapped)

    def test_an_episode_ends_with_my_snake(self) -> None:
        env = self.closing(ArenaEnv("ansi", rivals="easy, easy"))
        observation, info = env.reset(seed=1)
        totals = dict(zip(ARENA_PLANES, observation.sum(axis=(1, 2)), strict=True))
        self.assertEqual([totals[name] for name in ("head", "rival", "health")], [1, 2, 300])
        self.assertEqual((info["length"], info["alive"]), (3, True))

        self.assertEqual(env.step(UP)[1:4], (0, False, False))
        last, reward, terminated, truncated, info = env.step(DOWN)
        self.assertEqual((reward, terminated, truncated, info["alive"]), (-1, True, False, False))
        self.assertFalse(last.any())
        self.assertEqual({"A", "B", "C"} & set(env.render()), {"B", "C"})
        self.assertEqual(env.reset()[0][ARENA_PLANES.index("health")].sum(), 300)

    def test_self_play(self) -> None:
        envs = self.closing(gymnasium.make_vec("SnakeSelfPlay-v0", 9, snakes=3, size="7x7"))
        observations, info = envs.reset(seed=1)
        rng, returns = np.random.default_rng(1), np.zeros(9)
        wins = idle_rows = 0
        for _ in range(400):
            actions = np.argmax(info["action_mask"] + rng.random((9, 4)), axis=1)
            observations, rewards, terminated, truncated, info = envs.step(actions)
            self.assertTrue(envs.observation_space.contains(observations))
            np.testing.assert_equal(observations.any(axis=(1, 2, 3)), info["alive"])
            returns += rewards
            idle_rows += np.sum(~info["alive"] & ~terminated)
            for game in np.split(np.arange(9), 3):
                # Each snake is a rival to the others.
                bodies = observations[game, PLANES.index("body")]
                rivals = observations[game, ARENA_PLANES.index("rival")]
                for me in np.flatnonzero(info["alive"][game]):
                    np.testing.assert_equal(rivals[me] + bodies[me], bodies.sum(axis=0))
                if terminated[game].any():
                    self.assertTrue(terminated[game].all())
                    self.assertIn(sorted(returns[game]), ([-1, -1, 1], [-1, -1, -1]))
                    wins += max(returns[game]) == 1
                    returns[game] = 0
        self.assertGreater(min(wins, idle_rows), 10)

    def test_the_dead_are_terminated_when_the_living_are_truncated(self) -> None:
        envs = self.closing(ArenaVectorEnv(3, snakes=3, max_turns=3))
        envs.reset(seed=1)
        envs.step([UP, UP, UP])
        envs.step([DOWN, LEFT, LEFT])
        _, rewards, terminated, truncated, _ = envs.step([UP, DOWN, DOWN])
        np.testing.assert_equal([rewards, terminated, truncated], [[0, 0, 0], [1, 0, 0], [0, 1, 1]])


class TestMistakes(Case):
    def setUp(self) -> None:
        # The program's complaints are passed on, as well as raised.
        patch = mock.patch("sys.stderr", io.StringIO())
        patch.start()
        self.addCleanup(patch.stop)

    def test_vector_settings(self) -> None:
        for message, settings in {
            "multiple of 3 snakes": {"snakes": 3},
            "multiple of 0 snakes": {"snakes": 0},
            "AutoresetMode": {"autoreset_mode": "soon"},
            "max_episode_steps is 0": {"max_episode_steps": 0},
            "render_mode": {"render_mode": "human"},
        }.items():
            self.assertRaisesRegex(ValueError, message, ArenaVectorEnv, 4, **settings)

    def test_reset_masks(self) -> None:
        envs = self.closing(ArenaVectorEnv(4, autoreset_mode=AutoresetMode.DISABLED))
        first = {"reset_mask": [True, True, False, False]}
        self.assertRaises(gymnasium.error.ResetNeeded, envs.reset, options=first)
        envs.reset()
        for mask in ([True], [1, 1, 0, 0], [True, False, False, False]):
            self.assertRaisesRegex(
                ValueError, "reset_mask", envs.reset, options={"reset_mask": mask}
            )
        envs.step([UP] * 4)
        envs.step([DOWN] * 4)
        envs.reset(options=first)
        self.assertRaises(gymnasium.error.ResetNeeded, envs.step, [UP] * 4)

    def test_copy_of_a_level_that_has_changed(self) -> None:
        level = self.file(">..\n...\n")
        env = self.one(level=level)
        env.reset()
        for text in (">..\n..#\n", ">...\n....\n"):
            level.write_text(text)
            self.assertRaisesRegex(EngineError, "has the level", copy.deepcopy, env)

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
