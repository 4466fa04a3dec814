#!/usr/bin/env python3
"""Plays Durak in a server's bot arena. The first login registers. Replace choose() with a strategy of your own."""

from __future__ import annotations

import argparse
import http.client
import json
import os
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from typing import Any

Json = dict[str, Any]

LIST_SECONDS = 1.0
SHORTEST_WAIT = 0.002
LONGEST_WAIT = 0.25
PATIENCE_SECONDS = 60
SERVER_ERRORS = 500
TOO_MANY_REQUESTS = 429
RESULTS = {"winner": "won", "looser": "lost", "draw": "drawn"}


class ArenaError(Exception):
    """The server refuses a request for good, or stays out of reach."""


class Arena:
    """The arena's routes, for one player."""

    def __init__(self, url: str, login: str, password: str) -> None:
        self.url = url.rstrip("/")
        self.login = login
        self.token = ""
        self.token = self.call("/login/get-token", form={"login": login, "password": password})["token"]

    def games(self) -> list[str]:
        return list(self.call("/game/my-games-list", query={"token": self.token}))

    def state(self, game: str) -> Json:
        return dict(self.call(f"/game/play/{game}/get_state", query={"token": self.token}))

    def act(self, game: str, action: dict[str, str]) -> Json:
        """If the reply is lost, this gets the state instead: a second try could be taken for the next move."""
        try:
            return dict(self.send(f"/game/play/{game}/take_action", {}, {"token": self.token, **action}))
        except ConnectionError:
            time.sleep(LIST_SECONDS)
            return self.state(game)

    def profile(self) -> Json:
        return dict(self.call("/arena/profile", query={"login": self.login}))

    def call(self, path: str, query: dict[str, str] | None = None, form: dict[str, str] | None = None) -> Any:
        """Tries again while the server restarts. Before the login it does not, so a mistyped address fails at once."""
        deadline = time.monotonic() + (PATIENCE_SECONDS if self.token else 0)
        while True:
            try:
                return self.send(path, query or {}, form)
            except ConnectionError as error:
                if time.monotonic() >= deadline:
                    raise ArenaError(error) from error
            time.sleep(LIST_SECONDS)

    def send(self, path: str, query: dict[str, str], form: dict[str, str] | None) -> Any:
        """Gets a path, or posts a form to it. A ConnectionError means that a later try may work."""
        body = None if form is None else urllib.parse.urlencode(form).encode()
        address = f"{self.url}{path}?{urllib.parse.urlencode(query)}"
        try:
            with urllib.request.urlopen(address, body, timeout=PATIENCE_SECONDS) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as error:
            passing = error.code >= SERVER_ERRORS or error.code == TOO_MANY_REQUESTS
            raise (ConnectionError if passing else ArenaError)(refusal(error, self.url + path)) from error
        except (ValueError, http.client.InvalidURL) as error:
            raise ArenaError(f"{self.url} is not an arena's address, such as http://127.0.0.1:8080") from error
        except (OSError, http.client.HTTPException) as error:
            raise ConnectionError(f"cannot use {self.url}: {getattr(error, 'reason', error)}") from error


def refusal(error: urllib.error.HTTPError, address: str) -> str:
    try:
        return str(json.load(error)["message"])
    except (OSError, ValueError, KeyError, TypeError):
        return f"HTTP {error.code} from {address}"


def rank(card: str) -> int:
    return int(card[:-1])


def choose(state: Json) -> dict[str, str]:
    """Puts the cheapest card that fits, but adds no trump while the deck lasts."""
    field = state["game_field"]
    trumps = field["trump"][-1]
    table: list[list[str]] = field["field_cards"]
    cards: list[str] = sorted(field["cards"], key=lambda card: (card[-1] == trumps, rank(card)))
    defending = "take" in state["actions_available"]
    if "put" not in state["actions_available"]:
        cards = []
    elif defending:
        attack = table[-1][0]
        cards = [
            card for card in cards if (rank(card) > rank(attack) if card[-1] == attack[-1] else card[-1] == trumps)
        ]
    elif table:
        ranks = {rank(card) for pair in table for card in pair}
        cards = [card for card in cards if rank(card) in ranks and (card[-1] != trumps or not field["deck_counter"])]
    if cards:
        return {"action": "put", "card": cards[0]}
    return {"action": "take" if defending else "endturn"}


def play(arena: Arena, game: str) -> str:
    """Plays one game to its end, and returns the result."""
    state = arena.state(game)
    wait = SHORTEST_WAIT
    while state["game_state"]["status"] != "gameover":
        if state["actions_available"]:
            state = arena.act(game, choose(state))
            wait = SHORTEST_WAIT
            if state["action_accepted"] is False:
                print(f"refused: {state['reason']}", file=sys.stderr)
                time.sleep(LONGEST_WAIT)
        else:
            time.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)
            state = arena.state(game)
    return RESULTS[state["game_state"]["result"]]


def play_series(arena: Arena) -> Json:
    """Plays to the end of a series, and returns the profile. One more look at the list would ask for another."""
    profile = arena.profile()
    before = profile["totals"]["series"]
    while profile["totals"]["series"] == before:
        games = arena.games()
        for game in games:
            print(f"game {game}: {play(arena, game)}", flush=True)
        if not games:
            time.sleep(LIST_SECONDS)
        profile = arena.profile()
    return profile


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("login")
    parser.add_argument("--password", default=os.environ.get("ARENA_PASSWORD"), help="or set ARENA_PASSWORD")
    parser.add_argument("--url", default="http://127.0.0.1:8080", help="the server; behind nginx it ends in /api")
    parser.add_argument("--series", type=int, default=1, help="how many series of 10 games to play (default: 1)")
    options = parser.parse_args()
    if not options.password:
        parser.error("give --password, or set ARENA_PASSWORD")
    if options.series < 1:
        parser.error("--series must be at least 1")

    try:
        arena = Arena(options.url, options.login, options.password)
        print("logged in; waiting for an opponent", flush=True)
        for _ in range(options.series):
            profile = play_series(arena)
            series = next(series for series in profile["recent_series"] if series["result"])
            result = RESULTS[series["result"]] + (" by forfeit" if series["by_forfeit"] else "")
            print(f"series against {series['opponent']}: {result}; rating {profile['totals']['rating']}", flush=True)
    except ArenaError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
