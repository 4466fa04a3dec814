"""The Gymnasium vector environment: many matches a call, stepped by Java's threads."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from cellwar._batch import ILLEGAL, OVER, PLAYING, RENDER_MODES, Rows, Settings, check_render_mode, show
from cellwar._errors import BadInputError
from cellwar._game import Game
from cellwar._match import Match
from cellwar._players import Player
from cellwar._remote import open_batch
from cellwar._values import USUAL_MAX_MOVES, java_seed, whole

Info = dict[str, Any]


class VectorEnv(gymnasium.vector.VectorEnv[NDArray[np.float32], ArrayLike, NDArray[Any]]):
    """So many of `Env`, with the same arguments and, for the same seeds, the same episodes.

    Args:
        num_envs: how many.
        threads: by default one for each processor. They change only the speed.
        copy: unless it is set, observations and masks are the arrays that Java writes to, and the next call
            overwrites them.
        autoreset_mode: one of Gymnasium's three. By default an ended episode's next step is a reset.
        max_episode_steps: so many of the learner's actions truncate an episode.
    """

    metadata: dict[str, Any] = {"render_modes": list(RENDER_MODES), "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str | Game,
        num_envs: int = 1,
        opponent: Player | Sequence[Player] = "random",
        *,
        seat: int | None = 1,
        max_moves: int | None = USUAL_MAX_MOVES,
        strict: bool = False,
        render_mode: str | None = None,
        threads: int | None = None,
        copy: bool = False,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = check_render_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.copy = copy
        max_steps = None if max_episode_steps == -1 else max_episode_steps
        settings = Settings(num_envs, threads, False, opponent, seat, max_moves, max_steps, strict)
        self._batch = open_batch(game, options, settings)
        self.num_envs = int(num_envs)
        shape, actions = self._batch.layout()
        self.single_observation_space = gymnasium.spaces.Box(0, 1, shape, np.float32)
        self.single_action_space = gymnasium.spaces.Discrete(actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], Info]:
        """Resets all episodes, or those in `options["reset_mask"]`. One seed stands for seed, seed + 1 and so on."""
        chosen = None if options is None else options.get("reset_mask")
        if chosen is not None:
            chosen = np.asarray(chosen)
            if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
                raise BadInputError(f"reset_mask must be {self.num_envs} booleans")
        rows = self._batch.reset(self._seeds(seed), chosen)
        return self._report(rows, {})

    def _seeds(self, seed: Any) -> list[int | None]:
        seeds: list[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif np.ndim(seed) == 0:
            seeds = [java_seed(seed) + row for row in range(self.num_envs)]
            super().reset(seed=int(seed))
        else:
            seeds = list(seed)
            if len(seeds) != self.num_envs:
                raise BadInputError(f"expected one seed, or a list of {self.num_envs}, not of {len(seeds)}")
        if self._batch.is_ready():
            return seeds
        return [int(self.np_random.integers(2**63)) if each is None else each for each in seeds]

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Takes an action in each environment."""
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,) or numbers.dtype.kind not in "iu":
            raise BadInputError(
                f"actions must be {self.num_envs} whole numbers, not {numbers.dtype} of shape {numbers.shape}"
            )
        if self.autoreset_mode is AutoresetMode.DISABLED and self._batch.rows().states.any():
            raise gymnasium.error.ResetNeeded("reset the ended episodes first, with options={'reset_mask': ...}")
        rows = self._batch.step(numbers)
        rewards, over, illegal = rows.rewards.copy(), rows.states == OVER, rows.states == ILLEGAL
        terminated, truncated = over | illegal, rows.truncations.copy()
        info: Info = {}
        if over.any():
            info["score"], info["_score"] = rows.scores.copy(), over
        if illegal.any():
            info["illegal_action"] = np.array([why or None for why in self._batch.why_illegal()], dtype=object)
            info["_illegal_action"] = illegal
        if self.autoreset_mode is AutoresetMode.SAME_STEP and rows.states.any():
            ended = rows.states != PLAYING
            info = _final(rows, ended, info)
            rows = self._batch.reset(None, ended)
        tensors, info = self._report(rows, info)
        return tensors, rewards, terminated, truncated, info

    def _report(self, rows: Rows, info: Info) -> tuple[NDArray[np.float32], Info]:
        if self.render_mode == "human":
            self.render()
        info["action_mask"] = rows.masks.copy() if self.copy else rows.masks
        info["_action_mask"] = np.ones(self.num_envs, np.bool_)
        return rows.tensors.copy() if self.copy else rows.tensors, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns the masks as booleans, a row for each environment."""
        masks: NDArray[np.bool_] = self._batch.rows().masks != 0
        return masks

    def match(self, index: int) -> Match:
        """Returns a copy of one environment's match, secrets included."""
        return self._batch.match(whole("index", index, 0, self.num_envs - 1))

    def render(self) -> tuple[str | None, ...] | None:  # type: ignore[override]
        if self.render_mode is None:
            return None
        return tuple(show(self._batch.render(row), self.render_mode) for row in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_batch"):
            self._batch.close()


def _final(rows: Rows, ended: NDArray[np.bool_], info: Info) -> Info:
    """Keeps the last observations and infos of episodes that are about to be reset."""
    observations = np.full(len(ended), None, dtype=object)
    for row in np.flatnonzero(ended):
        observations[row] = rows.tensors[row].copy()
    info |= {"action_mask": rows.masks * ended[:, None], "_action_mask": ended}
    return {"final_obs": observations, "_final_obs": ended, "final_info": info, "_final_info": ended}
