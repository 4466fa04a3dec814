"""Rows of episodes that Java steps together, into arrays that both sides share. Every environment is built on one."""

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import gymnasium
import jpype.nio
import numpy as np
from numpy.typing import NDArray

from cellwar._errors import BadInputError
from cellwar._game import Game
from cellwar._java import call, call_json, java_class
from cellwar._match import Match
from cellwar._players import Observation, Player, finish, for_java, for_seats
from cellwar._values import MOST_INT, java_seed, limit, processors, to_json, whole

# A row's state, in the order of Episode.State.
PLAYING, OVER, TRUNCATED, ILLEGAL = range(4)
# What a reset does to a row.
KEEP, NEXT_EPISODE, NEW_SEED = range(3)

RENDER_MODES = ("ansi", "human")

_NEEDS_RESET = "call reset() first: no episode has begun, or the last step was cut short"


class Settings(NamedTuple):
    """What an environment was asked for, unchecked. Without a seat, the learner draws one for each episode."""

    num_envs: int
    threads: int | None
    takes_every_seat: bool
    opponent: Player | Sequence[Player]
    seat: int | None
    max_moves: int | None
    max_steps: int | None
    strict: bool


class Rows(NamedTuple):
    """What Java writes at each change."""

    tensors: NDArray[np.float32]
    masks: NDArray[np.int8]
    rewards: NDArray[np.float64]
    scores: NDArray[np.float64]
    states: NDArray[np.int8]
    truncations: NDArray[np.bool_]
    seats: NDArray[np.int8]


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadInputError(f"render_mode must be 'ansi', 'human' or None, not {mode!r}")
    return mode


def show(text: str, mode: str | None) -> str | None:
    if mode == "human":
        print(text)
        return None
    return text


class Batch:
    def __init__(self, game: str | Game, options: dict[str, Any], settings: Settings) -> None:
        self._game = Game(game, **options)
        self._settings = settings
        count = whole("num_envs", settings.num_envs)
        if count * max(4 * int(np.prod(self._game.shape)), self._game.actions, 8) > MOST_INT:
            raise BadInputError(f"the arrays of {count} environments would pass 2 GiB; make fewer")
        self._opponents = [] if settings.takes_every_seat else for_seats(settings.opponent, self._game.seats - 1)
        # Functions take turns anyway, and on one thread in an order that repeats.
        usual_threads = 1 if any(map(callable, self._opponents)) else processors()
        for_batch = {
            "count": count,
            "threads": usual_threads if settings.threads is None else whole("threads", settings.threads),
            "opponents": None if settings.takes_every_seat else [for_java(player) for player in self._opponents],
            "seat": None if settings.seat is None else whole("seat", settings.seat, 1, self._game.seats),
            "max_moves": limit("max_moves", settings.max_moves),
            "max_steps": limit("max_episode_steps", settings.max_steps),
        }
        self._inputs = np.zeros(count, np.int64)
        self._resets = np.zeros(count, np.int8)
        self._rows = Rows(
            tensors=np.zeros((count, *self._game.shape), np.float32),
            masks=np.zeros((count, self._game.actions), np.int8),
            rewards=np.zeros(count, np.float64),
            scores=np.zeros(count, np.float64),
            states=np.zeros(count, np.int8),
            truncations=np.zeros(count, np.bool_),
            seats=np.zeros(count, np.int8),
        )
        buffers = map(jpype.nio.convertToDirectBuffer, (self._inputs, self._resets, *self._rows))
        shared = call(java_class("SharedArrays"), *buffers)
        self._java = call(java_class("Batch"), self._game._java, to_json(for_batch, "the environment"), shared)
        self._java_step = self._java.step
        self._is_ready = False

    def game(self) -> Game:
        return self._game

    def layout(self) -> tuple[tuple[int, ...], int]:
        return self._game.shape, self._game.actions

    def rows(self) -> Rows:
        if not self._is_ready:
            raise gymnasium.error.ResetNeeded(_NEEDS_RESET)
        return self._rows

    def _change(self, method: Callable[..., Any], *arguments: Any) -> Rows:
        self._is_ready = False
        job = call(method, *arguments)
        if job is not None:
            finish(job, self._game, self._opponents)
        self._is_ready = True
        return self._rows

    def reset(self, seeds: Sequence[int | None] | None, chosen: NDArray[np.bool_] | None = None) -> Rows:
        """Resets all rows or the chosen ones. A row without a seed goes on to the next episode of its last."""
        if chosen is not None:
            self.rows()
        if seeds is None:
            self._resets[:] = NEXT_EPISODE
        else:
            self._resets[:] = [NEXT_EPISODE if seed is None else NEW_SEED for seed in seeds]
            self._inputs[:] = [java_seed(seed or 0) for seed in seeds]
        if chosen is not None:
            self._resets[~chosen] = KEEP
        return self._change(self._java.reset)

    def is_ready(self) -> bool:
        """Returns whether every row has an episode, and so a next one."""
        return self._is_ready

    def step(self, actions: NDArray[np.integer[Any]] | int) -> Rows:
        self.rows()
        self._inputs[:] = actions
        if self._settings.strict:
            call(self._java.requireLegal)
        return self._change(self._java_step)

    def step_one(self, action: Any) -> Rows:
        """Steps a batch of one row, which does not reset by itself."""
        if self.rows().states[0] != PLAYING:
            raise gymnasium.error.ResetNeeded("call reset() first: the episode has ended")
        try:
            number = operator.index(action)
        except TypeError:
            raise BadInputError(f"an action is a whole number, not {action!r}") from None
        return self.step(max(-(2**63), min(number, 2**63 - 1)))

    def why_illegal(self) -> list[str]:
        return list(call_json(self._java.whyIllegal))

    def rewards_by_seat(self, row: int) -> list[float]:
        return list(call_json(self._java.rewards, row))

    def observe(self, row: int, seat: int | None = None) -> Observation:
        usual = int(self.rows().seats[row])
        return Observation(self._game, call(self._java.observe, row, seat or usual))

    def render(self, row: int) -> str:
        return self.observe(row).render()

    def match(self, row: int) -> Match:
        self.rows()
        return Match._of(self._game, call(self._java.match, row))

    def close(self) -> None:
        """There is nothing to release: Java's threads end when they are idle."""

    def __getstate__(self) -> tuple[Game, Settings, str | None]:
        return self._game, self._settings, str(call(self._java.save)) if self._is_ready else None

    def __setstate__(self, state: tuple[Game, Settings, str | None]) -> None:
        game, settings, episodes = state
        Batch.__init__(self, game, {}, settings)
        if episodes is not None:
            self._change(self._java.restore, episodes)
