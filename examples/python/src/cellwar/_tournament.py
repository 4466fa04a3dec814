"""The lab's tournaments, with Python functions among the players."""

import json
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cellwar._errors import BadInputError
from cellwar._game import Game
from cellwar._java import call, java_class
from cellwar._players import Player, finish, for_java
from cellwar._values import USUAL_MAX_MOVES, StrPath, java_seed, limit, processors, to_json, whole


def tournament(
    game: str | Game,
    /,
    players: Sequence[Player] | Mapping[str, Player],
    games: int = 100,
    seed: int | None = None,
    *,
    threads: int | None = None,
    max_moves: int | None = USUAL_MAX_MOVES,
    report: StrPath | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Plays so many games at each table, and returns what `cellwar tournament --json` prints.

    Functions are called on this thread. One that returns no legal move forfeits its game, with a warning; what one
    raises ends the run. With a function among the players, games are played in order unless `threads` is given.
    `report` names a web page to write.
    """
    if isinstance(players, Mapping):
        seated, listed = list(players.values()), [for_java(player, str(name)) for name, player in players.items()]
    elif isinstance(players, Sequence) and not isinstance(players, str):
        seated, listed = list(players), [for_java(player) for player in players]
    else:
        raise BadInputError(f"players must be a list of bots' names and functions, or a dict of them, not {players!r}")
    if threads is None:
        threads = 1 if any(map(callable, seated)) else processors()
    settings = {
        "players": listed,
        "games": whole("games", games),
        "seed": java_seed(seed),
        "threads": whole("threads", threads),
        "max_moves": limit("max_moves", max_moves),
        "report": report is not None,
    }
    if report is not None and (Path(report).is_dir() or not Path(report).parent.is_dir()):
        raise BadInputError(f"{report}: a report must be a file in a folder that exists")
    rules = Game(game, **options)
    job = call(java_class("Tournament").start, rules._java, to_json(settings, "the tournament"))
    finished = json.loads(str(finish(job, rules, seated)))
    for forfeit in finished["forfeits"]:
        warnings.warn(forfeit, stacklevel=2)
    if report is not None:
        Path(report).write_text(finished["report"], encoding="utf-8")
    return dict(finished["results"])
