"""Adds jars, and gives games their Gymnasium ids."""

from typing import Any

import gymnasium

from cellwar._game import load_plugin, loaded_plugins
from cellwar._values import StrPath


def register(game: str, **arguments: Any) -> None:
    gymnasium.register(
        f"cellwar/{game}-v0",
        entry_point="cellwar:Env",
        vector_entry_point="cellwar:VectorEnv",
        kwargs={"game": game, **arguments},
        # A wrapper would hide action_masks(), and the environment itself insists on a reset.
        order_enforce=False,
        disable_env_checker=True,
    )


def add_plugin(jar: StrPath) -> None:
    """Adds the rule sets, units and bots of a jar or a folder of classes, for games that are made from now on.

    Each of its rule sets is registered as `cellwar/ID-v0`.
    """
    for game in load_plugin(jar):
        if f"cellwar/{game}-v0" not in gymnasium.registry:
            # A worker process finds the jars in the environment's spec.
            register(game, plugins=list(loaded_plugins))
