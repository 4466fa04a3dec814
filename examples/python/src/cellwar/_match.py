"""One game being played, in plain values."""

import os
from collections.abc import Sequence
from typing import Any, Self

from cellwar._errors import BadInputError
from cellwar._game import Game
from cellwar._java import call, call_json, java_class
from cellwar._players import Move, Observation, Player, finish, for_java, for_seats
from cellwar._values import USUAL_MAX_MOVES, StrPath, java_seed, limit, to_json, whole


class Match:
    """A match of a game, whose options are keyword arguments.

    Seats are numbered from 1. Where one is optional, the default is the first that may act.
    """

    def __init__(self, game: str | Game, /, seed: int | None = None, **options: Any) -> None:
        self.game = Game(game, **options)
        self._java = call(java_class("HostedMatch"), self.game._java, java_seed(seed))

    @classmethod
    def _of(cls, game: Game, java: Any) -> Self:
        match = cls.__new__(cls)
        match.game, match._java = game, java
        return match

    @classmethod
    def load(cls, path: StrPath, seed: int | None = None) -> Self:
        """Returns the match at the end of a replay. Any later draws come from the seed."""
        java = call(java_class("HostedMatch").load, os.path.abspath(path), java_seed(seed))
        return cls._of(Game._of(java.game()), java)

    def save(self, path: StrPath) -> None:
        """Saves a replay, as JSON if the name ends in `.json`. One that was loaded keeps its id, players and times."""
        call(self._java.save, os.path.abspath(path))

    @property
    def seed(self) -> int:
        """The seed of the draws."""
        return int(call(self._java.seed))

    def _status(self, key: str) -> Any:
        return call_json(self._java.status).get(key)

    @property
    def acting(self) -> list[int]:
        """The seats that may act."""
        return list(self._status("acting"))

    @property
    def to_act(self) -> int | None:
        """The first seat that may act, if any may."""
        return next(iter(self.acting), None)

    @property
    def needs_step(self) -> bool:
        """Whether the match goes on, but only by `step`."""
        return bool(self._status("needs_step"))

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return self.outcome is not None

    @property
    def outcome(self) -> dict[str, Any] | None:
        """The `kind`, `winners` and `reason` of the end."""
        outcome: dict[str, Any] | None = self._status("outcome")
        return outcome

    @property
    def scores(self) -> list[float] | None:
        """Each seat's score, once the match is over."""
        scores: list[float] | None = self._status("scores")
        return scores

    def _seat(self, seat: int | None) -> int:
        if self.game.seats == 0:
            raise BadInputError(f"{self.game.id} has no seats; use step() and reveal()")
        return 0 if seat is None else whole("seat", seat, 1, self.game.seats)

    def observe(self, seat: int | None = None) -> Observation:
        """Returns what a seat knows. It can be kept."""
        return Observation(self.game, call(self._java.observe, self._seat(seat)))

    def view(self, seat: int | None = None) -> Any:
        """Returns a seat's view."""
        return self.observe(seat).view

    def moves(self, seat: int | None = None) -> list[Move]:
        """Returns a seat's legal moves."""
        return self.observe(seat).moves

    def events(self, seat: int | None = None) -> list[dict[str, Any]]:
        """Returns what a seat has heard since the start or, without one, all events, secret ones too."""
        return list(call_json(self._java.events, 0 if seat is None else self._seat(seat)))

    def reveal(self) -> Any:
        """Returns a view with nothing hidden."""
        return call_json(self._java.reveal)

    def play(self, move: Move | int, seat: int | None = None) -> None:
        """Makes a move or takes a numbered action, or raises `RefusedError`."""
        call(self._java.play, self._seat(seat), to_json(move, "the move"))

    def step(self) -> None:
        """Moves on a game without seats."""
        call(self._java.step)

    def leave(self, seat: int) -> None:
        """Takes a seat out of the match."""
        call(self._java.leave, self._seat(whole("seat", seat)))

    def undo(self) -> bool:
        """Takes back the moves that are only begun or else the last move, and returns whether there was one."""
        return bool(call(self._java.undo))

    def play_out(
        self, players: Player | Sequence[Player] = "random", max_moves: int | None = USUAL_MAX_MOVES
    ) -> dict[str, Any] | None:
        """Plays on with a player for each seat, or one for all, and returns the outcome if there is one.

        If it raises, the match is as it was before.
        """
        seated = for_seats(players, self.game.seats)
        listed = to_json([for_java(player) for player in seated], "players")
        self._java = finish(call(self._java.playOut, listed, limit("max_moves", max_moves)), self.game, seated)
        return self.outcome

    def log(self) -> list[dict[str, Any]]:
        """Returns the start, and each move, step, departure or rollback, with its draws."""
        return list(call_json(self._java.log))

    def at(self, length: int) -> Self:
        """Returns a match of its own, as this one stood when the log had so many entries."""
        return self._of(self.game, call(self._java.at, whole("the length", length)))

    def __reduce__(self) -> tuple[Any, ...]:
        return _read, (self.game, bytes(call(self._java.toBytes)), self.seed, call_json(self._java.begunActions))

    def __repr__(self) -> str:
        return f"<Match of {self.game!r}, seed {self.seed}>"


def _read(game: Game, replay: bytes, seed: int, begun: list[dict[str, int]]) -> Match:
    match = Match._of(game, call(java_class("HostedMatch").read, game._java, replay, seed))
    for taken in begun:
        match.play(taken["action"], taken["seat"])
    return match
