"""Snake for Gymnasium. The games run in the Go program beside this file.

Build that once with `go build` in this folder. Then:

    env = snake_gym.SnakeEnv(size="12x12")
    envs = snake_gym.SnakeVectorEnv(256, level="rooms", window=11)

Actions are 0 up, 1 right, 2 down and 3 left. An observation is PLANES x height x
width bytes of 0 or 1. The reward is the change in score. The info holds "score",
and "action_mask", which is 1 for each safe move. main.go describes the protocol.
"""

import os
import shutil
import subprocess
import weakref
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

PLANES = "wall portal mark head body tail apple food up right down left".split()

Planes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]
Results = tuple[Planes, NDArray[np.float32], Flags, Flags, Info]
Setting = str | int | os.PathLike[str] | None

_NEXT_EPISODE, _RESEED = 4, 5


class EngineError(RuntimeError):
    """The Go program is missing, refused its settings, or has stopped."""


class _Engine:
    """The Go program, and the pipes to it."""

    def __init__(self, games: int, settings: dict[str, Setting]) -> None:
        settings = {key: value for key, value in settings.items() if value is not None}
        here = Path(__file__).resolve().parent
        name = str(settings.pop("program", "gym"))
        program = shutil.which(name, path=os.pathsep.join([str(here), *os.get_exec_path()]))
        if program is None:
            raise EngineError(f"cannot find the program {name!r}: run `go build` in examples/gym")
        command = [program, f"-games={games}"]
        for key, value in settings.items():
            is_flag = key in ("level", "window", "patience")
            command.append(f"-{key}={value}" if is_flag else f"-key={key}={value}")
        pipe = subprocess.PIPE
        try:  # In a session of its own, it outlives a Ctrl-C that Python catches.
            self.process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise EngineError(f"cannot start {program}: {error}") from error
        assert self.process.stdin and self.process.stdout and self.process.stderr
        self.stdin, self.stdout = self.process.stdin, self.process.stdout
        self.stderr = self.process.stderr
        self.close = weakref.finalize(self, _stop, self.process)

        greeting = self.stdout.readline(80).split()
        if not greeting:
            raise self._failure()
        if greeting[0] != b"snake-gym":
            self.close()
            raise EngineError(f"{program} is not the program of examples/gym")
        self.space = Box(0, 1, tuple(map(int, greeting[1:])), np.uint8)
        self.cells = int(np.prod(self.space.shape))
        self.games = games
        self.record = np.dtype(
            [("reward", "<f4"), ("score", "<i4"), ("terminated", "?"), ("truncated", "?")]
            + [("mask", "4i1"), ("bits", f"{(self.cells + 7) // 8}u1")]
        )
        self.ended: Flags | None = None  # by game; None before the first reset

    def reset(self, seeds: Sequence[int | None], options: Info | None) -> Results:
        if options:
            raise ValueError(f"reset takes no options, and got {list(options)}")
        if len(seeds) != self.games:
            raise ValueError(f"got {len(seeds)} seeds for {self.games} games")
        commands = (
            bytes([_NEXT_EPISODE])
            if seed is None
            else bytes([_RESEED]) + (int(seed) % 2**64).to_bytes(8, "little")
            for seed in seeds
        )
        return self._ask(b"".join(commands))

    def step(self, actions: ArrayLike) -> Results:
        if self.ended is None:
            raise gymnasium.error.ResetNeeded("call reset before step")
        moves = np.asarray(actions)
        if moves.shape != (self.games,):
            raise ValueError(f"got actions of shape {moves.shape} for {self.games} games")
        # Only 0 to 3 become 0 when shifted, and this is faster than min and max.
        if moves.dtype.kind not in "iu" or np.count_nonzero(moves >> 2):
            raise ValueError(f"actions must be integers from 0 to 3, and are {moves}")
        return self._ask(np.where(self.ended, _NEXT_EPISODE, moves).astype(np.uint8).tobytes())

    def _ask(self, request: bytes) -> Results:
        if not self.close.alive:
            raise EngineError("the Go program has stopped: make a new environment")
        size = self.games * self.record.itemsize
        try:
            self.stdin.write(request)
            self.stdin.flush()
            answer = self.stdout.read(size)
        except OSError:
            answer = b""
        except BaseException:  # After Ctrl-C, half an answer may be left in the pipe.
            self.close()
            raise
        if len(answer) < size:
            raise self._failure()
        records = np.frombuffer(answer, self.record)
        cells = np.unpackbits(records["bits"], axis=1, count=self.cells)
        terminated, truncated = records["terminated"].copy(), records["truncated"].copy()
        self.ended = terminated | truncated
        info = {"score": records["score"].copy(), "action_mask": records["mask"].copy()}
        observations = cells.reshape(self.games, *self.space.shape)
        return observations, records["reward"].copy(), terminated, truncated, info

    def _failure(self) -> EngineError:
        said = self.stderr.read().decode(errors="replace").strip() or "it gave no reason"
        status = self.process.wait()
        self.close()
        return EngineError(f"the Go program stopped with status {status}: {said}")


def _stop(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:  # Leaving the block closes the pipes, and waits.
        process.kill()


class SnakeEnv(gymnasium.Env[Planes, np.int64]):
    """One game. The settings are all optional:

    level     a built-in level's name, or a level file
    window    the odd side of a square round the head, to see in place of the board
    patience  the steps without a meal that truncate an episode; twice the cells if unset
    program   the Go program, if it is not `gym` beside this file or on the PATH

    Any other is a level key, such as size="12x12", wrap=True or modes="bonus,poison".
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 8}

    def __init__(self, render_mode: str | None = None, **settings: Setting) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode is {render_mode!r}, and must be 'ansi' or None")
        self.render_mode = render_mode
        self._engine = _Engine(1, settings)
        self.observation_space = self._engine.space
        self.action_space = Discrete(4)
        self._seen: Planes = np.zeros(self._engine.space.shape, np.uint8)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        super().reset(seed=seed)
        observation, _, _, _, info = self._only(self._engine.reset([seed], options))
        return observation, info

    def step(self, action: np.int64 | int) -> tuple[Planes, float, bool, bool, Info]:
        if self._engine.ended is not None and self._engine.ended[0]:
            raise gymnasium.error.ResetNeeded("the episode has ended: call reset")
        return self._only(self._engine.step(np.ravel(action)))

    def _only(self, results: Results) -> tuple[Planes, float, bool, bool, Info]:
        observations, rewards, terminated, truncated, info = results
        self._seen = observations[0]
        info = {"score": int(info["score"][0]), "action_mask": info["action_mask"][0]}
        return self._seen, float(rewards[0]), bool(terminated[0]), bool(truncated[0]), info

    def render(self) -> Any:
        """Return the latest observation as text, if render_mode is "ansi"."""
        if self.render_mode is None:
            return None
        text = np.full(self._seen.shape[1:], ".")
        order = ("mark", "wall", "portal", "apple", "food", "body", "head")
        for plane, glyph in zip(order, "+#0*$o@", strict=True):
            text[self._seen[PLANES.index(plane)] == 1] = glyph
        return "".join("".join(row) + "\n" for row in text)

    def close(self) -> None:
        self._engine.close()


class SnakeVectorEnv(VectorEnv[Planes, NDArray[np.int64], NDArray[Any]]):
    """Many games in one process, with the settings of SnakeEnv.

    The step that ends an episode returns its last observation. The next ignores
    that game's action, and returns a first observation with a reward of 0.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, **settings: Setting) -> None:
        self.closed = True  # If the next line fails, __del__ must find nothing to close.
        self._engine = _Engine(num_envs, settings)
        self.closed = False
        self.num_envs = num_envs
        self._all = np.ones(num_envs, np.bool_)  # A copy is faster than np.ones at each step.
        self.single_observation_space = self._engine.space
        self.single_action_space = Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Planes, Info]:
        """Start every game. Seed n gives game i the seed n + i; None does not reseed."""
        if seed is None:
            seed = [None] * self.num_envs
        elif not isinstance(seed, Sequence):
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        observations, _, _, _, info = self._engine.reset(seed, options)
        return observations, self._flag(info)

    def step(self, actions: ArrayLike) -> Results:
        observations, rewards, terminated, truncated, info = self._engine.step(actions)
        return observations, rewards, terminated, truncated, self._flag(info)

    def _flag(self, info: Info) -> Info:
        """Add Gymnasium's "_key" arrays, which say that every game has each key."""
        return info | {f"_{key}": self._all.copy() for key in info}

    def close_extras(self, **kwargs: Any) -> None:
        self._engine.close()


gymnasium.register("Snake-v0", "snake_gym:SnakeEnv", vector_entry_point="snake_gym:SnakeVectorEnv")
