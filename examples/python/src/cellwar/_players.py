"""Bots, Python functions as players, and what both are handed."""

import json
import random
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cellwar._errors import BadInputError
from cellwar._game import Game
from cellwar._java import call, call_json
from cellwar._values import java_seed, to_json

Move = dict[str, Any]


class Observation:
    """What one seat knew at one moment. Each part is worked out when it is first asked for."""

    def __init__(self, game: Game, java: Any) -> None:
        self.game = game
        self._java = java

    @property
    def seat(self) -> int:
        """The seat's number, from 1."""
        return int(call(self._java.seat))

    @cached_property
    def view(self) -> Any:
        """The seat's view, as the game's page describes it."""
        return call_json(self._java.view)

    @cached_property
    def moves(self) -> list[Move]:
        """The legal moves; none if the seat may not act."""
        return list(call_json(self._java.moves))

    @property
    def lists_all_moves(self) -> bool:
        """False where moves are too many to list, and `moves` holds examples."""
        return bool(call(self._java.listsAllMoves))

    @cached_property
    def tensor(self) -> NDArray[np.float32]:
        """The view as an environment gives it."""
        return np.array(call(self._java.tensor), dtype=np.float32).reshape(self.game.shape)

    @cached_property
    def action_mask(self) -> NDArray[np.int8]:
        """1 for each legal action."""
        return np.array(call(self._java.mask), dtype=np.int8)

    @cached_property
    def random(self) -> random.Random:
        """Random numbers for this decision, which repeat with the seed of the match or tournament."""
        return random.Random(int(call(self._java.seed)))

    def move(self, action: int) -> Move | None:
        """Returns the move that a legal action stands for, or None if the action only begins one."""
        move: Move | None = call_json(self._java.move, to_json(action, "the action"))
        return move

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("an observation cannot be copied or leave its process; keep its parts, such as view or tensor")

    def render(self) -> str:
        """Draws the view as text."""
        return str(call(self._java.render))


Player = str | Callable[[Observation], Any]
"""A bot's name, or a function that returns a move or the number of an action."""


class Bot:
    """A Java bot, by a name such as `basic` or `mcts:100`, as a function from an observation to a move."""

    def __init__(self, name: str, seed: int | None = None) -> None:
        self.name = self.__name__ = str(name)
        self.seed = java_seed(seed)
        self._by_game: dict[str, Any] = {}

    def __call__(self, observation: Observation) -> Move:
        if not isinstance(observation, Observation):
            raise BadInputError(f"a bot is handed an observation, such as match.observe(), not {observation!r}")
        game = observation.game
        if (key := repr(game)) not in self._by_game:
            self._by_game[key] = call(game._java.bot, self.name, self.seed)
        move: Move = json.loads(str(finish(call(observation._java.ask, self._by_game[key]), game, ())))
        return move

    def __reduce__(self) -> tuple[Any, ...]:
        return Bot, (self.name, self.seed)

    def __repr__(self) -> str:
        return f"Bot({self.name!r}, seed={self.seed})"


def for_java(player: Player, name: str | None = None) -> dict[str, Any]:
    if isinstance(player, str):
        return {"name": name or player, "bot": player}
    if not callable(player):
        raise BadInputError(f"a player is a bot's name or a function, not {player!r}")
    return {"name": name or getattr(player, "__name__", type(player).__name__), "bot": None}


def for_seats(players: Player | Sequence[Player], seats: int) -> list[Player]:
    """Lets one player stand for all."""
    if isinstance(players, str) or not isinstance(players, Sequence):
        return [players] * seats
    return list(players)


def _answer(choice: Any) -> str:
    """What JSON cannot hold goes as text, to be refused like anything else that is no move."""
    try:
        return to_json(choice, "the move")
    except BadInputError:
        return json.dumps(repr(choice))


def finish(job: Any, game: Game, players: Sequence[Any]) -> Any:
    """Waits for Java's work, and meanwhile makes the moves of players that are functions."""
    try:
        while not call(job.isDone):
            question = call(job.nextQuestion)
            if question is not None:
                choice = players[question.player()](Observation(game, question.seen()))
                question.answer(_answer(choice))
        return call(job.result)
    finally:
        job.cancel()
