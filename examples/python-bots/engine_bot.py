#!/usr/bin/env python3
"""An engine: bot on the standard library alone: one process for many matches. It plays any game, at random.

    ./cellwar tournament durak --seat 'engine:python3 examples/python-bots/engine_bot.py' --seat random --games 200

It reads one JSON object a line from stdin, and answers only "state" lines, with one move a line on stdout. Anything
else belongs on stderr.
"""

from __future__ import annotations

import json
import random
import sys
from typing import Any

Json = dict[str, Any]


class Player:
    """One seat of one match. Nothing is carried into the next, so any match can be played again alone."""

    def __init__(self, start: Json) -> None:
        self.seat: int = start["seat"]
        self.chance = random.Random(start["seed"])
        self.heard: list[Json] = []

    def choose(self, state: Json) -> Json:
        """Put your strategy here: state["view"] is what the seat knows now, and self.heard how that came about."""
        self.heard += state["events"]
        moves: list[Json] = state["moves"]
        return self.chance.choice(moves)

    def has_won(self, end: Json) -> bool:
        return self.seat in end["outcome"]["winners"]


def main() -> None:
    # Slow work, such as loading a model, belongs here: it is done once, and --start-timeout allows for it.
    played = won = 0
    lines = map(json.loads, sys.stdin.buffer)
    for start in lines:
        player = Player(start)
        for line in lines:
            if line["type"] == "end":
                played += 1
                won += player.has_won(line)
                break
            print(json.dumps(player.choose(line)), flush=True)
    if "--verbose" in sys.argv:
        print(f"this process won {won} of {played} matches", file=sys.stderr)


if __name__ == "__main__":
    main()
