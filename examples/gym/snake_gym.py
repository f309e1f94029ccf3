"""Snake for Gymnasium 1.1 or later. The games run in the Go program beside this file.

Build that once with `go build` in this folder. Then:

    env = snake_gym.SnakeEnv(size="12x12")
    envs = snake_gym.SnakeVectorEnv(256, level="rooms", window=11)
    duel = snake_gym.ArenaEnv(rivals="easy")
    self_play = snake_gym.ArenaVectorEnv(256, snakes=4, ruleset="royale")

Actions are 0 up, 1 right, 2 down and 3 left. An observation is a stack of PLANES, or
of ARENA_PLANES, each of height x width bytes. The info holds "action_mask", which is
1 for each safe move. main.go describes the protocol.
"""

import os
import shutil
import subprocess
import sys
import threading
import weakref
from collections import deque
from collections.abc import Iterable, Sequence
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
ARENA_PLANES = PLANES + "rival rival_tail threat prey hazard health".split()

Planes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]
Results = tuple[Planes, NDArray[np.float32], Flags, Flags, Info]
Setting = str | int | os.PathLike[str] | None

_NEXT_EPISODE, _RESEED, _STAY, _GO_TO_BOOKMARK = range(4, 8)
_ASK_PICTURE, _ASK_TEXT, _ASK_BOOKMARK = range(8, 11)
_RENDER_MODES = ["ansi", "rgb_array"]


class EngineError(RuntimeError):
    """The Go program is missing, refused its settings, or has stopped."""


class _Program:
    """The Go program, and the pipes to it."""

    def __init__(self, name: str, arguments: list[str]) -> None:
        here = Path(__file__).resolve().parent
        path = shutil.which(name, path=os.pathsep.join([str(here), *os.get_exec_path()]))
        if path is None:
            raise EngineError(f"cannot find the program {name!r}: run `go build` in examples/gym")

        log, log_writer = os.pipe()
        self.said: deque[str] = deque(maxlen=100)
        self.listener = threading.Thread(target=_pass_on, args=(log, self.said), daemon=True)
        self.listener.start()
        try:
            self.process = subprocess.Popen(
                [path, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log_writer,
                # In a group of its own, the program outlives a Ctrl-C that Python catches.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise EngineError(f"cannot start {path}: {error}") from error
        finally:
            os.close(log_writer)
        assert self.process.stdin and self.process.stdout
        self.stdin, self.stdout = self.process.stdin, self.process.stdout
        self.close = weakref.finalize(self, _stop, self.process)

        greeting = self.stdout.readline(80).split()
        if not greeting:
            raise self._failure()
        if greeting[0] != b"snake-gym":
            self.close()
            raise EngineError(f"{path} is not the program of examples/gym")
        self.shape = tuple(map(int, greeting[1:]))

    def ask(self, request: bytes, sizes: Iterable[int]) -> list[bytes]:
        """Send a request, and return the parts of the answer, which have the given sizes."""
        if not self.close.alive:
            raise EngineError("the Go program has stopped: make a new environment")
        try:
            self.stdin.write(request)
            self.stdin.flush()
            return [self._read(size) for size in sizes]
        except (OSError, EOFError):
            raise self._failure() from None
        except BaseException:  # After Ctrl-C, half an answer may be left in the pipe.
            self.close()
            raise

    def ask_each(self, question: int, games: int) -> list[bytes]:
        """Return a parcel from each game. The size of each is read only when it is needed."""
        sizes = (int.from_bytes(self._read(4), "little") for _ in range(games))
        return self.ask(bytes([question]), sizes)

    def _read(self, size: int) -> bytes:
        answer: bytes = self.stdout.read(size)
        if len(answer) < size:
            raise EOFError
        return answer

    def _failure(self) -> EngineError:
        status = self.process.wait()
        self.listener.join()
        self.close()
        said = "".join(self.said).strip() or "it gave no reason"
        return EngineError(f"the Go program stopped with status {status}: {said}")


def _pass_on(log: int, said: deque[str]) -> None:
    """Copy the program's standard error to ours, as a full pipe would stop the program."""
    with open(log, encoding="utf-8", errors="replace") as lines:
        for line in lines:
            said.append(line)
            with suppress(OSError, ValueError):  # Ours may be closed.
                print(line, end="", file=sys.stderr)


def _stop(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:  # Leaving the block closes the pipes, and waits.
        process.kill()


class _Engine(_Program):
    """Some games, with a row for each learning snake. With snakes set, they are arenas."""

    def __init__(self, rows: int, snakes: int | None, settings: dict[str, Setting]) -> None:
        self.recipe = rows, snakes, settings
        self.is_arena = snakes is not None
        self.snakes = 1 if snakes is None else snakes
        if self.snakes < 1 or rows % self.snakes:
            raise ValueError(f"num_envs is {rows}, and must be a multiple of {snakes} snakes")
        self.rows, self.games = rows, rows // self.snakes

        settings = {key: value for key, value in settings.items() if value is not None}
        name = str(settings.pop("program", "gym"))
        arguments = [f"-games={self.games}"]
        flags = ["level", "window", "patience"]
        if self.is_arena:
            arguments.append(f"-snakes={snakes}")
            flags = ["level", "window", "rivals", "depth", "ruleset", "max_turns"]
        for key, value in settings.items():
            arguments.append(f"-{key}={value}" if key in flags else f"-key={key}={value}")
        super().__init__(name, arguments)

        # Most planes come at a bit a cell. An arena's last two hold more than 0 or 1.
        planes, height, width = self.shape
        most = np.ones(self.shape, np.uint8)
        if self.is_arena:
            most[-2], most[-1] = 255, 100
        self.space = Box(0, most, dtype=np.uint8)
        counts = 2 * height * width if self.is_arena else 0
        self.cells = planes * height * width
        self.record = np.dtype(
            [("reward", "<f4"), ("score", "<i4"), ("terminated", "?"), ("truncated", "?")]
            + [("mask", "4i1"), ("bits", "u1", ((self.cells - counts + 7) // 8,))]
            + [("counts", "u1", (counts,))]
        )
        self.answer = b""  # the latest; empty before the first reset

    def reset(self, seeds: Sequence[int | None], which: Flags) -> Results:
        """Start the games whose rows are true in which. Seeds go by game."""
        return self._command(b"".join(map(_start, seeds, which[:: self.snakes])))

    def step(self, actions: ArrayLike, ended: Flags | None = None) -> Results:
        """Move every game, but start the next episode of those whose rows have ended."""
        self.need_reset("step")
        moves = np.asarray(actions)
        if moves.shape != (self.rows,):
            raise ValueError(f"got actions of shape {moves.shape} for {self.rows} snakes")
        # Only 0 to 3 become 0 when shifted, and this is faster than min and max.
        if moves.dtype.kind not in "iu" or np.count_nonzero(moves >> 2):
            raise ValueError(f"actions must be integers from 0 to 3, and are {moves}")
        if ended is not None:
            moves = np.where(ended, _NEXT_EPISODE, moves)
            if self.snakes > 1:  # A game takes a move for each snake, but other commands once.
                wanted = ~ended
                wanted[:: self.snakes] = True
                moves = moves[wanted]
        return self._command(moves.astype(np.uint8).tobytes())

    def need_reset(self, call: str) -> None:
        if not self.answer:
            raise gymnasium.error.ResetNeeded(f"call reset before {call}")

    def _command(self, request: bytes) -> Results:
        [self.answer] = self.ask(request, [self.rows * self.record.itemsize])
        return self.results()

    def results(self) -> Results:
        records = np.frombuffer(self.answer, self.record)
        cells = np.unpackbits(records["bits"], axis=1, count=self.cells)
        info = {"score": records["score"].copy(), "action_mask": records["mask"].copy()}
        if self.is_arena:
            cells[:, -records["counts"].shape[1] :] = records["counts"]
            info["length"] = info.pop("score")
            info["alive"] = info["length"] > 0
        observations = cells.reshape(self.rows, *self.space.shape)
        terminated, truncated = records["terminated"].copy(), records["truncated"].copy()
        return observations, records["reward"].copy(), terminated, truncated, info

    def masks(self) -> Flags:
        self.need_reset("action_masks")
        return np.frombuffer(self.answer, self.record)["mask"].astype(np.bool_)

    def frames(self, mode: str) -> list[Any]:
        """Return a frame for each game."""
        if mode == "rgb_array":
            return [_picture(parcel) for parcel in self.ask_each(_ASK_PICTURE, self.games)]
        if self.is_arena:
            return [parcel.decode() for parcel in self.ask_each(_ASK_TEXT, self.games)]
        seen = self.results()[0] if self.answer else np.zeros((self.rows, *self.space.shape))
        return [_text(observation) for observation in seen]

    def __getstate__(self) -> tuple[Any, ...]:
        """A process cannot be copied, so copy and pickle get bookmarks in its place."""
        return self.recipe, self.shape, self.answer, self.ask_each(_ASK_BOOKMARK, self.games)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        recipe, shape, answer, bookmarks = state
        _Engine.__init__(self, *recipe)
        parcels = (len(bookmark).to_bytes(4, "little") + bookmark for bookmark in bookmarks)
        self._command(b"".join(bytes([_GO_TO_BOOKMARK]) + parcel for parcel in parcels))
        if self.shape != shape or answer not in (b"", self.answer):
            self.close()
            raise EngineError("the copy plays another game: has the level or the program changed?")
        self.answer = answer


def _start(seed: int | None, wanted: bool) -> bytes:
    if not wanted:
        return bytes([_STAY])
    if seed is None:
        return bytes([_NEXT_EPISODE])
    return bytes([_RESEED]) + (int(seed) % 2**64).to_bytes(8, "little")


def _picture(parcel: bytes) -> NDArray[np.uint8]:
    width = int.from_bytes(parcel[:4], "little")
    return np.frombuffer(parcel, np.uint8, offset=4).reshape(-1, width, 4)[..., :3].copy()


def _text(observation: Planes) -> str:
    text = np.full(observation.shape[1:], ".")
    order = ("mark", "wall", "portal", "apple", "food", "body", "head")
    for plane, glyph in zip(order, "+#0*$o@", strict=True):
        text[observation[PLANES.index(plane)] == 1] = glyph
    return "".join("".join(row) + "\n" for row in text)


def _checked(render_mode: str | None) -> str | None:
    if render_mode not in (None, *_RENDER_MODES):
        raise ValueError(f"render_mode is {render_mode!r}, and must be None or in {_RENDER_MODES}")
    return render_mode


class SnakeEnv(gymnasium.Env[Planes, np.int64]):
    """One game. The reward is the change in score, and the info holds "score".

    The settings are all optional:

    level     a built-in level's name, or a level file
    window    the odd side of a square round the head, to see in place of the board
    patience  the steps without a meal that truncate an episode; twice the cells if unset
    program   the Go program, if it is not `gym` beside this file or on the PATH

    Any other is a level key, such as size="12x12", wrap=True or modes="bonus,poison".
    """

    metadata = {"render_modes": _RENDER_MODES, "render_fps": 8}
    _snakes: int | None = None  # those that learn, if this is an arena

    def __init__(self, render_mode: str | None = None, **settings: Setting) -> None:
        self.render_mode = _checked(render_mode)
        self._engine = _Engine(1, self._snakes, settings)
        self.observation_space = self._engine.space
        self.action_space = Discrete(4)
        self._ended = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        if options:
            raise ValueError(f"reset takes no options, and got {list(options)}")
        super().reset(seed=seed)
        observation, _, _, _, info = self._only(self._engine.reset([seed], np.array([True])))
        return observation, info

    def step(self, action: np.int64 | int) -> tuple[Planes, float, bool, bool, Info]:
        if self._ended:
            raise gymnasium.error.ResetNeeded("the episode has ended: call reset")
        return self._only(self._engine.step(np.ravel(action)))

    def _only(self, results: Results) -> tuple[Planes, float, bool, bool, Info]:
        """Return the one row of the results, with Python's own numbers."""
        observations, rewards, terminated, truncated, info = results
        died, cut = bool(terminated[0]), bool(truncated[0])
        self._ended = died or cut
        info = {key: rows[0] if rows.ndim > 1 else rows[0].item() for key, rows in info.items()}
        return observations[0], float(rewards[0]), died, cut, info

    def action_masks(self) -> Flags:
        """Return which of the four moves are safe. None is, for a trapped snake."""
        masks: Flags = self._engine.masks()[0]
        return masks

    def render(self) -> Any:
        """Return text for "ansi", or height x width x 3 bytes for "rgb_array"."""
        if self.render_mode is None:
            return None
        return self._engine.frames(self.render_mode)[0]

    def close(self) -> None:
        self._engine.close()


class ArenaEnv(SnakeEnv):
    """One snake against stock bots, until it dies or the game is over.

    The reward is 1 for a win and -1 for a death. The info holds "length" and "alive".
    The settings are level, window, program, size and wrap, as for SnakeEnv, and:

    rivals     the bots, such as "easy" or "easy,strong,strong"
    depth      the turns that a strong rival looks ahead; 2 if unset
    ruleset    a stock ruleset, such as "royale" or "wrapped"
    max_turns  the turns that truncate a game; ten times the cells if unset
    """

    _snakes = 1

    def __init__(
        self, render_mode: str | None = None, *, rivals: str = "easy", **settings: Setting
    ) -> None:
        super().__init__(render_mode, rivals=rivals, **settings)


class SnakeVectorEnv(VectorEnv[Planes, NDArray[np.int64], NDArray[Any]]):
    """Many games in one process, with the settings of SnakeEnv.

    By default, the step that ends an episode returns its last observation. The next
    ignores that game's action, and returns a first observation with a reward of 0.
    autoreset_mode and max_episode_steps are as in Gymnasium's own vector classes.
    """

    metadata: dict[str, Any] = SnakeEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}
    _snakes: int | None = None  # those that learn in each game, if these are arenas

    def __init__(
        self,
        num_envs: int = 1,
        *,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **settings: Setting,
    ) -> None:
        self.closed = True  # If the next lines fail, __del__ must find nothing to close.
        self.max_episode_steps = None if max_episode_steps == -1 else max_episode_steps
        if self.max_episode_steps is not None and self.max_episode_steps < 1:
            raise ValueError(f"max_episode_steps is {max_episode_steps}, and must be at least 1")
        self.render_mode = _checked(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self._engine = _Engine(num_envs, self._snakes, settings)
        self.closed = False

        self.num_envs = num_envs
        self.single_observation_space = self._engine.space
        self.single_action_space = Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._all = np.ones(num_envs, np.bool_)  # A copy is faster than np.ones at each step.
        self._ended = np.zeros(num_envs, np.bool_)
        self._steps = np.zeros(num_envs, np.int64)  # counted only for max_episode_steps

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Planes, Info]:
        """Start every game, or those that are true in options["reset_mask"].

        Seed n gives game i the seed n + i; None does not reseed.
        """
        games = self._engine.games
        which = self._to_reset(options or {})
        if seed is None:
            seed = [None] * games
        elif not isinstance(seed, Sequence):
            super().reset(seed=seed)
            seed = range(seed, seed + games)
        elif len(seed) == self.num_envs:
            seed = seed[:: self._engine.snakes]
        if len(seed) != games:
            raise ValueError(f"got {len(seed)} seeds for {games} games")
        observations, info = self._restart(seed, which)
        return observations, _flagged(info, which)

    def _to_reset(self, options: Info) -> Flags:
        if unknown := [key for key in options if key != "reset_mask"]:
            raise ValueError(f"reset takes no options but reset_mask, and got {unknown}")
        which = np.asarray(options.get("reset_mask", self._all))
        if which.shape != (self.num_envs,) or which.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, and is {which}")
        if (which != which[:: self._engine.snakes].repeat(self._engine.snakes)).any():
            raise ValueError("reset_mask must be the same for all the snakes of a game")
        if not which.all():
            self._engine.need_reset("a reset of only some games")
        return which

    def _restart(self, seeds: Sequence[int | None], which: Flags) -> tuple[Planes, Info]:
        observations, _, _, _, info = self._engine.reset(seeds, which)
        self._ended[which], self._steps[which] = False, 0
        return observations, info

    def step(self, actions: ArrayLike) -> Results:
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise gymnasium.error.ResetNeeded("an episode has ended: call reset with a reset_mask")
        observations, rewards, terminated, truncated, info = self._engine.step(actions, self._ended)
        if self.max_episode_steps is not None:
            self._steps = np.where(self._ended, 0, self._steps + 1)
            truncated |= self._steps >= self.max_episode_steps
        ended = terminated | truncated
        self._ended = ended.copy()

        final: Info = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and ended.any():
            final = _final(observations, info, ended)
            observations, info = self._restart([None] * self._engine.games, ended)
        return observations, rewards, terminated, truncated, _flagged(info, self._all) | final

    def action_masks(self) -> Flags:
        """Return which of the four moves are safe, for each row."""
        return self._engine.masks()

    def render(self) -> tuple[Any, ...] | None:
        """Return a frame for each row. The rows of one game share theirs."""
        if self.render_mode is None:
            return None
        frames = self._engine.frames(self.render_mode)
        return tuple(frame for frame in frames for _ in range(self._engine.snakes))

    def close_extras(self, **kwargs: Any) -> None:
        self._engine.close()


class ArenaVectorEnv(SnakeVectorEnv):
    """Games of several snakes, with a row for each snake that learns.

    num_envs counts the rows, and the rows of a game are next to each other. snakes is
    how many learn in a game: 2 if unset, or 1 if there are rivals. The other settings
    are those of ArenaEnv and SnakeVectorEnv.

    The episodes of a game's rows all end together. Until then a dead snake's row is
    idle: its action is ignored, its observation and reward are 0, and "alive" is false.
    """

    def __init__(self, num_envs: int = 2, *, snakes: int | None = None, **settings: Any) -> None:
        if snakes is None:
            snakes = 1 if settings.get("rivals") else 2
        self._snakes = snakes
        super().__init__(num_envs, **settings)


def _flagged(info: Info, rows: Flags) -> Info:
    """Add Gymnasium's "_key" arrays, which say that the given rows have each key."""
    return info | {f"_{key}": rows.copy() for key in info}


def _final(observations: Planes, info: Info, ended: Flags) -> Info:
    """Return the entries that tell, under SAME_STEP, how the episodes ended."""
    final_obs = np.full(len(ended), None)
    for row in np.flatnonzero(ended):
        final_obs[row] = observations[row].copy()
    return _flagged({"final_obs": final_obs, "final_info": _flagged(info, ended)}, ended)


# __name__ is right wherever this file is put, in a package or not.
gymnasium.register(
    "Snake-v0", f"{__name__}:SnakeEnv", vector_entry_point=f"{__name__}:SnakeVectorEnv"
)
gymnasium.register(
    "SnakeArena-v0",
    f"{__name__}:ArenaEnv",
    vector_entry_point=f"{__name__}:ArenaVectorEnv",
    kwargs={"rivals": "easy"},
)
gymnasium.register("SnakeSelfPlay-v0", vector_entry_point=f"{__name__}:ArenaVectorEnv")
