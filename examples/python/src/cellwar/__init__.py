"""CellWar's games from Python. Importing this registers the Gymnasium environments; Java starts on first use."""

from importlib.metadata import version

from cellwar._aec import AECEnv
from cellwar._env import Env
from cellwar._errors import BadInputError, CellWarError, JavaError, PluginError, RefusedError
from cellwar._game import Game, games
from cellwar._match import Match
from cellwar._players import Bot, Observation, Player
from cellwar._plugins import add_plugin, register
from cellwar._tournament import tournament
from cellwar._vector import VectorEnv

__version__ = version("cellwar")
__all__ = [
    "AECEnv",
    "BadInputError",
    "Bot",
    "CellWarError",
    "Env",
    "Game",
    "JavaError",
    "Match",
    "Observation",
    "Player",
    "PluginError",
    "RefusedError",
    "VectorEnv",
    "add_plugin",
    "games",
    "tournament",
]

for _game in ("cellwar", "cubes", "durak", "seabattle"):
    register(_game)
