#!/usr/bin/env python3
"""Plays CellWar on a server, over HTTP. Without a game id it creates a game, and prints the id for an opponent."""

from __future__ import annotations

import argparse
import http.client
import json
import random
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
import uuid
from typing import Any

Json = dict[str, Any]

POLL_SECONDS = 0.05
PATIENCE_SECONDS = 20
SERVER_ERRORS = 500
TOO_MANY_REQUESTS = 429
# With more units than this, another Factory only crowds the map.
ARMY = 12


class ServerError(Exception):
    """The server cannot be reached, or refuses a request with a code such as NotYourTurn."""


class Server:
    """The routes under /game, for one player."""

    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        self.token = ""

    def call(self, path: str, body: Json | None = None) -> Json:
        """Gets a path, or posts a body to it. It tries again while the server restarts; the key makes that safe."""
        headers = {
            "Content-Type": "application/json",
            "X-Player-Token": self.token,
            "Idempotency-Key": uuid.uuid4().hex,
        }
        data = None if body is None else json.dumps(body).encode()
        # Creating and joining must not be repeated, and a mistyped address should fail at once.
        deadline = time.monotonic() + (PATIENCE_SECONDS if self.token else 0)
        while True:
            try:
                request = urllib.request.Request(f"{self.url}/game/{path}", data, headers)
                with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS) as reply:
                    answer: Json = json.load(reply)
                    return answer
            except urllib.error.HTTPError as error:
                problem = refusal(error)
                if error.code < SERVER_ERRORS and error.code != TOO_MANY_REQUESTS:
                    raise ServerError(problem) from error
            except (OSError, ValueError, http.client.HTTPException) as error:
                problem = f"cannot use {self.url}: {getattr(error, 'reason', error)}"
            if time.monotonic() >= deadline:
                raise ServerError(problem)
            time.sleep(0.5)


def refusal(error: urllib.error.HTTPError) -> str:
    try:
        body = json.load(error)
        return f"{body['error']}: {body['message']}"
    except (ValueError, KeyError, TypeError):
        return f"HTTP {error.code} from {error.url}"


def choose(view: Json, unit: Json, dice: random.Random) -> Json:
    """Kills if it can, digs in until there is a Factory, and otherwise heads for the nearest enemy or fog."""
    x, y = unit["position"]["x"], unit["position"]["y"]
    enemies = {(other["position"]["x"], other["position"]["y"]): other for other in view["other_units"]}
    fog = [(fx, fy) for fy, row in enumerate(view["tiles"]) for fx, tile in enumerate(row) if tile == "Fog"]
    targets = list(enemies) or fog
    builders = [own for own in view["my_units"] if own["unit_type"] != "Infantry"]
    digs = unit in builders or (not builders and len(view["my_units"]) < ARMY)

    def worth(action: Json) -> float:
        cell = (x + action["dx"], y + action["dy"])
        if cell in enemies:
            fortified = isinstance(enemies[cell]["unit_type"], dict)
            return -100 if fortified and len(view["my_units"]) == 1 else 100
        if cell == (x, y):
            return 50 if digs else -50
        distance = min((max(abs(cell[0] - tx), abs(cell[1] - ty)) for tx, ty in targets), default=0)
        return float(3 * dice.random() - distance)

    best: Json = max(unit["valid_actions"], key=worth)
    return best


def play(server: Server, game: str, dice: random.Random) -> Json:
    """Plays to the end, and returns the last view."""
    view = server.call(f"{game}/state")
    while view["winner"] is None:
        ready = [unit for unit in view["my_units"] if unit["valid_actions"]]
        if view["current_player"] != view["player_id"]:
            time.sleep(POLL_SECONDS)
            view = server.call(f"{game}/state")
            continue
        try:
            if ready:
                view = server.call(f"{game}/action", {"unit_id": ready[0]["id"], **choose(view, ready[0], dice)})
            else:
                view = server.call(f"{game}/end_turn", {})
        except ServerError:
            # Somebody's leaving can end the game or change the map between a view and a move.
            stale, view = view, server.call(f"{game}/state")
            if view == stale:
                raise
    return view


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", help="the id of a game to join")
    parser.add_argument("--url", default="http://127.0.0.1:8080", help="the server; behind nginx it ends in /api")
    parser.add_argument("--name", default="Python bot")
    parser.add_argument("--width", type=int, default=10)
    parser.add_argument("--height", type=int, default=10)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int)
    options = parser.parse_args()

    server = Server(options.url)
    try:
        size = {"width": options.width, "height": options.height, "player_count": options.players}
        game = urllib.parse.quote(options.game or server.call("create", size)["game_id"], safe="")
        ticket = server.call(f"{game}/join", {"name": options.name, "is_ai": True})
        server.token = ticket["player_token"]
        print(f"game {game}: joined as player {ticket['player_id']}", flush=True)
        winner = play(server, game, random.Random(options.seed))["winner"]
    except ServerError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    print(f"player {winner} wins" if winner else "the game was stopped")
    return 0


if __name__ == "__main__":
    sys.exit(main())
