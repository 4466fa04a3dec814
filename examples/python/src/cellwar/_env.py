"""The Gymnasium environment: one learner against bots."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cellwar._batch import ILLEGAL, OVER, RENDER_MODES, TRUNCATED, Rows, Settings, check_render_mode, show
from cellwar._game import Game
from cellwar._match import Match
from cellwar._players import Observation, Player
from cellwar._remote import open_batch
from cellwar._values import USUAL_MAX_MOVES, java_seed


class Env(gymnasium.Env[NDArray[np.float32], np.int64]):
    """One seat of a game. The reward comes at the end, and is its score scaled to run from -1 to 1.

    Args:
        game: its id. Other keyword arguments are those of `Game`, such as the game's options.
        opponent: a bot's name or a function, or a list with one for each other seat.
        seat: the learner's, from 1, or None to draw one for each episode.
        max_moves: so many moves, of all seats together, truncate an episode.
        strict: whether an action outside the mask raises `RefusedError`, where it would end the episode.
        render_mode: "ansi" returns the seat's view as text, and "human" prints it.
    """

    metadata: dict[str, Any] = {"render_modes": list(RENDER_MODES), "render_fps": 4}

    def __init__(
        self,
        game: str | Game,
        opponent: Player | Sequence[Player] = "random",
        *,
        seat: int | None = 1,
        max_moves: int | None = USUAL_MAX_MOVES,
        strict: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = check_render_mode(render_mode)
        settings = Settings(1, 1, False, opponent, seat, max_moves, None, strict)
        self._batch = open_batch(game, options, settings)
        shape, actions = self._batch.layout()
        self.observation_space = gymnasium.spaces.Box(0, 1, shape, np.float32)
        self.action_space = gymnasium.spaces.Discrete(actions)
        self._seeded_from: np.random.Generator | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Starts an episode. With a seed it has the deal of a `Match` with that seed, and later ones follow from it."""
        if seed is not None:
            java_seed(seed)
            super().reset(seed=int(seed))
        elif self._seeded_from is not self.np_random or not self._batch.is_ready():
            seed = int(self.np_random.integers(2**63))
        self._seeded_from = self.np_random
        return self._report(self._batch.reset([seed]))

    def step(self, action: int | np.integer[Any]) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        """Takes an action, and lets the opponents move until the learner must again."""
        rows = self._batch.step_one(action)
        tensor, info = self._report(rows)
        state = int(rows.states[0])
        if state == OVER:
            info["score"] = float(rows.scores[0])
        elif state == ILLEGAL:
            info["illegal_action"] = self._batch.why_illegal()[0]
        return tensor, float(rows.rewards[0]), state in (OVER, ILLEGAL), state == TRUNCATED, info

    def _report(self, rows: Rows) -> tuple[NDArray[np.float32], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return rows.tensors[0].copy(), {"action_mask": rows.masks[0].copy()}

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns the mask as booleans, which is how MaskablePPO asks for it."""
        mask: NDArray[np.bool_] = self._batch.rows().masks[0] != 0
        return mask

    def observe(self) -> Observation:
        """Returns what the learner knows, in plain values."""
        return self._batch.observe(0)

    def match(self) -> Match:
        """Returns a copy of the episode's match, secrets included, for instance to save it."""
        return self._batch.match(0)

    def render(self) -> str | None:  # type: ignore[override]
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs a render_mode, such as gymnasium.make(..., render_mode='ansi')")
            return None
        return show(self._batch.render(0), self.render_mode)

    def close(self) -> None:
        self._batch.close()
