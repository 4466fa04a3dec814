#!/usr/bin/env python3
"""An exec: bot on the standard library alone. It plays CellWar with a plan, and any other game at random.

    ./cellwar play cellwar --seat human --seat 'exec:python3 examples/python-bots/exec_bot.py'

It reads one state a line from stdin and writes one move a line to stdout. Anything else belongs on stderr.
"""

from __future__ import annotations

import json
import os
import random
import sys
from typing import Any

Json = dict[str, Any]
Cell = tuple[int, int]

FACTORIES_WANTED = 3
SURE_KILL = 100
BUILDING = 50
NEXT_TO_AN_ENEMY = -20
SUICIDE = -100


def kind(unit: Json) -> str:
    """Return "Infantry", "Fortification" or "Factory". A type with fields is an object with its name as the key."""
    unit_type = unit["unit_type"]
    return unit_type if isinstance(unit_type, str) else str(next(iter(unit_type)))


def cell(unit: Json) -> Cell:
    return unit["position"]["x"], unit["position"]["y"]


def distance(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


class CellWarPlan:
    """Rates one player's moves: kill, build a few Factories, then march on the enemy or into the fog."""

    def __init__(self, view: Json) -> None:
        self.mine = {unit["id"]: unit for unit in view["my_units"]}
        self.enemies = {cell(unit): kind(unit) for unit in view["other_units"] if unit["visible"]}
        self.bases = [cell(unit) for unit in self.mine.values() if kind(unit) != "Infantry"]
        tiles = [((x, y), tile) for y, row in enumerate(view["tiles"]) for x, tile in enumerate(row)]
        remembered = [cell(unit) for unit in view["other_units"]]
        unexplored = [at for at, tile in tiles if tile == "Fog"]
        self.goals = remembered or unexplored
        if not self.goals:
            # All is explored and nobody is in sight, so sweep the map from corner to corner.
            corner = view["round"] // max(view["width"], view["height"]) % 4
            self.goals = [((view["width"] - 1) * (corner in (1, 2)), (view["height"] - 1) * (corner >= 2))]

    def rate(self, move: Json) -> float:
        if move["type"] != "action":
            return SUICIDE - 1
        unit = self.mine[move["unit_id"]]
        here = cell(unit)
        there = here[0] + move["dx"], here[1] + move["dy"]
        if there == here:
            return self.rate_standing(unit)
        if there in self.enemies:
            return SUICIDE if self.enemies[there] == "Fortification" else SURE_KILL
        closer = self.distance_to_goal(here) - self.distance_to_goal(there)
        return closer + (NEXT_TO_AN_ENEMY if self.is_threatened(there) else 0)

    def rate_standing(self, unit: Json) -> float:
        """Standing digs a unit in, which shields it and in time makes it a Factory."""
        others = [base for base in self.bases if base != cell(unit)]
        has_room = all(distance(base, cell(unit)) > 1 for base in others)
        return BUILDING if has_room and len(others) < FACTORIES_WANTED else -1

    def is_threatened(self, at: Cell) -> bool:
        return any(distance(at, enemy) == 1 and what != "Factory" for enemy, what in self.enemies.items())

    def distance_to_goal(self, at: Cell) -> int:
        return min(distance(at, goal) for goal in self.goals)


def choose(state: Json, chance: random.Random) -> Json:
    moves: list[Json] = state["moves"]
    view = state["view"]
    if "error" in state or not (isinstance(view, dict) and "my_units" in view and "tiles" in view):
        return chance.choice(moves)
    plan = CellWarPlan(view)
    # One unit at a time is enough, and keeps a large army quick.
    first_unit = [move for move in moves if move.get("unit_id") == moves[0].get("unit_id")]
    return max(first_unit, key=lambda move: plan.rate(move) + chance.random())


def main() -> None:
    chance = random.Random(os.environ.get("CELLWAR_SEED"))
    for line in sys.stdin.buffer:
        state = json.loads(line)
        if "error" in state:
            print("refused:", state["error"], file=sys.stderr)
        print(json.dumps(choose(state, chance)), flush=True)


if __name__ == "__main__":
    main()
