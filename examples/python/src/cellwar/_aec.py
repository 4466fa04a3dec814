"""The PettingZoo environment, in which every seat is an agent. It works with that library or without it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Self

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cellwar._batch import ILLEGAL, OVER, PLAYING, RENDER_MODES, TRUNCATED, Batch, Settings, check_render_mode, show
from cellwar._errors import BadInputError
from cellwar._game import Game
from cellwar._match import Match
from cellwar._values import USUAL_MAX_MOVES, java_seed

if TYPE_CHECKING:
    _Base = object
else:
    try:
        from pettingzoo import AECEnv as _Base
    except ImportError:
        _Base = object

Seen = dict[str, NDArray[Any]]


class AECEnv(_Base):
    """A game for any number of seats, by PettingZoo's agent-environment cycle. `player_0` is seat 1.

    An observation holds `observation` and `action_mask`. Arguments and rewards are those of `Env`; an action outside
    the mask costs its agent -1, and ends the match with 0 for the others.
    """

    metadata: dict[str, Any] = {"render_modes": list(RENDER_MODES), "render_fps": 4, "is_parallelizable": False}

    agent_selection: str
    action_spaces: dict[str, gymnasium.Space[np.int64]]

    def __init__(
        self,
        game: str | Game,
        *,
        max_moves: int | None = USUAL_MAX_MOVES,
        strict: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self.render_mode = check_render_mode(render_mode)
        self._batch = Batch(game, options, Settings(1, 1, True, (), 1, max_moves, None, strict))
        rules = self._batch.game()
        self.metadata = self.metadata | {"name": f"{rules.id}_v0"}
        self.possible_agents = [f"player_{index}" for index in range(rules.seats)]
        self.action_spaces = {agent: gymnasium.spaces.Discrete(rules.actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: gymnasium.spaces.Dict(
                observation=gymnasium.spaces.Box(0, 1, rules.shape, np.float32),
                action_mask=gymnasium.spaces.Box(0, 1, (rules.actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seat_agents([])

    def _seat_agents(self, agents: list[str]) -> None:
        self.agents = agents
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}

    def observation_space(self, agent: str) -> gymnasium.spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.Space[np.int64]:
        return self.action_spaces[agent]

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> Self:
        return self

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a match: that of the seed, or the next that follows from the last one."""
        rows = self._batch.reset([seed if seed is not None or self._batch.is_ready() else java_seed(None)])
        self._seat_agents(list(self.possible_agents))
        self.agent_selection = self.possible_agents[rows.seats[0] - 1]
        if self.render_mode == "human":
            self.render()

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """Yields the agent that is to step, until all are done."""
        self._batch.rows()
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def observe(self, agent: str) -> Seen:
        """Returns what an agent knows. Its mask is empty unless it is to step."""
        if agent not in self.possible_agents:
            raise BadInputError(f"unknown agent {agent!r}; choose from {', '.join(self.possible_agents)}")
        rows, seat = self._batch.rows(), self.possible_agents.index(agent) + 1
        if seat == rows.seats[0]:
            return {"observation": rows.tensors[0].copy(), "action_mask": rows.masks[0].copy()}
        return {"observation": self._batch.observe(0, seat).tensor, "action_mask": np.zeros_like(rows.masks[0])}

    def last(self, observe: bool = True) -> tuple[Seen | None, float, bool, bool, dict[str, Any]]:
        """Returns the selected agent's observation, reward since its last step, termination, truncation and info."""
        agent = self._selected()
        seen = self.observe(agent) if observe else None
        return (
            seen,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def _selected(self) -> str:
        if not self.agents:
            raise gymnasium.error.ResetNeeded("call reset() first: no agent is in play")
        return self.agent_selection

    def step(self, action: int | np.integer[Any] | None) -> None:
        """Takes the selected agent's action. One that is done steps with None, and is removed."""
        agent = self._selected()
        if self.terminations[agent] or self.truncations[agent]:
            self._remove(agent, action)
            return
        rows = self._batch.step_one(action)
        self.agent_selection = self.possible_agents[rows.seats[0] - 1]
        if rows.states[0] != PLAYING:
            self._end(agent, int(rows.states[0]))
        if self.render_mode == "human":
            self.render()

    def _end(self, mover: str, state: int) -> None:
        self.rewards = dict(zip(self.agents, self._batch.rewards_by_seat(0), strict=True))
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, state != TRUNCATED)
        self.truncations = dict.fromkeys(self.agents, state == TRUNCATED)
        if state == OVER:
            scores = self.match().scores or []
            self.infos = {agent: {"score": score} for agent, score in zip(self.agents, scores, strict=True)}
        elif state == ILLEGAL:
            self.infos[mover] = {"illegal_action": self._batch.why_illegal()[0]}
        self.agent_selection = self.agents[0]

    def _remove(self, agent: str, action: object) -> None:
        if action is not None:
            raise BadInputError(f"{agent} is done, so its only valid action is None")
        self.agents.remove(agent)
        for by_agent in (self._cumulative_rewards, self.terminations, self.truncations, self.infos):
            del by_agent[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0] if self.agents else agent

    def state(self) -> NDArray[Any]:
        """PettingZoo's optional global tensor is not offered: each tensor here is one seat's."""
        raise NotImplementedError("there is no tensor of the whole state; match().reveal() gives it in plain values")

    def match(self) -> Match:
        """Returns a copy of the match, secrets included, for instance to save it."""
        return self._batch.match(0)

    def render(self) -> str | None:
        """Draws the view of the agent that is to move, or that moved last."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs a render_mode, such as AECEnv(..., render_mode='ansi')")
            return None
        return show(self._batch.render(0), self.render_mode)

    def close(self) -> None:
        self._batch.close()

    def __str__(self) -> str:
        return str(self.metadata["name"])
