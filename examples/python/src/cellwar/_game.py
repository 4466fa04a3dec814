"""Rule sets with their options, and the jars that they come from."""

import os
import zipfile
from collections.abc import Iterable
from functools import cached_property, partial
from typing import Any

from cellwar._errors import BadInputError
from cellwar._java import call, call_json, java_class
from cellwar._values import StrPath, to_json

_SERVICES = "META-INF/services/"

# The ids that each jar has added, by its path.
loaded_plugins: dict[str, list[str]] = {}


def load_plugin(path: StrPath) -> list[str]:
    """Loads a jar once, and returns the ids of its rule sets."""
    jar = os.path.realpath(path)
    if jar in loaded_plugins:
        return loaded_plugins[jar]
    if os.path.isdir(jar):
        has_services = os.path.isdir(os.path.join(jar, _SERVICES))
    else:
        try:
            with zipfile.ZipFile(path) as archive:
                has_services = any(name.startswith(_SERVICES) for name in archive.namelist())
        except zipfile.BadZipFile:
            raise BadInputError(f"{path}: not a jar file") from None
    if not has_services:
        raise BadInputError(f"{path}: adds no rule set, unit or bot, since it has nothing in {_SERVICES}")
    before = games()
    call(java_class("Plugins").add, jar)
    loaded_plugins[jar] = [game for game in games() if game not in before]
    return loaded_plugins[jar]


def games() -> list[str]:
    """Returns the ids of the rule sets, those of plug-ins included."""
    return list(call_json(java_class("Plugins").games))


class Game:
    """A rule set with its options. Whatever takes a game's id and options also takes one of these.

    `encoding` names one of its other encoders, and `plugins` are jars to load first.
    """

    id: str
    options: dict[str, Any]
    seats: int
    encoding: str | None
    score_range: tuple[float, float]

    def __init__(
        self, game: "str | Game", /, *, encoding: str | None = None, plugins: Iterable[StrPath] = (), **options: Any
    ) -> None:
        for jar in [plugins] if isinstance(plugins, str | os.PathLike) else plugins:
            load_plugin(jar)
        if isinstance(game, Game):
            encoding, options = encoding or game.encoding, game._changes | options
            game = game.id
        self.encoding = None if encoding is None else str(encoding)
        self._changes: dict[str, Any] = options
        self._bind(call(java_class("Game").open, str(game), to_json(options, "options"), self.encoding))

    @classmethod
    def _of(cls, java: Any) -> "Game":
        game = cls.__new__(cls)
        game._bind(java)
        game.encoding, game._changes = None, dict(game.options)
        return game

    def _bind(self, java: Any) -> None:
        self._java = java
        about = call_json(java.describe)
        self.id, self.options, self.seats = about["id"], about["options"], about["seats"]
        self.score_range = tuple(about["score_range"])

    @property
    def bots(self) -> dict[str, str]:
        """A description of each bot that can play it, by name."""
        return dict(call_json(self._java.bots))

    @cached_property
    def _layout(self) -> Any:
        return call_json(self._java.layout)

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of a view's tensor."""
        return tuple(self._layout["shape"])

    @property
    def actions(self) -> int:
        """How many numbered actions there are."""
        return int(self._layout["actions"])

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Game, self.id, encoding=self.encoding, plugins=list(loaded_plugins), **self._changes), ()

    def __repr__(self) -> str:
        changes = self._changes | ({"encoding": self.encoding} if self.encoding else {})
        return f"Game({self.id!r}{''.join(f', {key}={value!r}' for key, value in changes.items())})"
