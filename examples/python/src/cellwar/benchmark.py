"""Measures the environments' steps a second: python -m cellwar.benchmark [GAME]."""

import argparse
import time
from collections.abc import Callable

import numpy as np

from cellwar import CellWarError, Env, VectorEnv

# Each plays a while, and returns how many of the learner's actions that was.
Play = Callable[[], int]


def _single(game: str, opponent: str) -> Play:
    env, random = Env(game, opponent, strict=True), np.random.default_rng(1)
    env.reset(seed=1)

    def play() -> int:
        steps, ended = 0, False
        _, info = env.reset()
        while not ended:
            legal = info["action_mask"].nonzero()[0]
            _, _, terminated, truncated, info = env.step(legal[int(random.random() * len(legal))])
            steps, ended = steps + 1, terminated or truncated
        return steps

    return play


def _vector(game: str, opponent: str, count: int, threads: int | None) -> Play:
    envs, random = VectorEnv(game, count, opponent, strict=True, threads=threads), np.random.default_rng(1)
    masks = envs.reset(seed=1)[1]["action_mask"]
    ended = 0

    def play() -> int:
        nonlocal ended
        # A step that only resets an ended episode is not counted.
        steps = count - ended
        _, _, terminated, truncated, _ = envs.step(((1 + random.random(masks.shape, np.float32)) * masks).argmax(1))
        ended = int(np.count_nonzero(terminated | truncated))
        return steps

    return play


def _rate(play: Play, seconds: float) -> float:
    steps, began = 0, time.perf_counter()
    while (spent := time.perf_counter() - began) < seconds:
        steps += play()
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m cellwar.benchmark",
        description="Times steps, each with a random legal action, the opponent's replies, a tensor and a mask.",
    )
    parser.add_argument("game", nargs="?", default="durak")
    parser.add_argument("--opponent", default="basic")
    parser.add_argument("--envs", type=int, default=256, help="the size of the vector environment (256)")
    parser.add_argument("--threads", type=int, help="its threads (one for each processor)")
    parser.add_argument("--seconds", type=float, default=3, help="for each timing, after as long a warm-up (3)")
    given = parser.parse_args()
    if not given.seconds > 0:
        parser.error("--seconds must be more than 0")
    try:
        plays = {
            "one environment": _single(given.game, given.opponent),
            f"a vector of {given.envs}": _vector(given.game, given.opponent, given.envs, given.threads),
        }
    except CellWarError as error:
        parser.exit(2, f"error: {error}\n")
    rates = []
    for name, play in plays.items():
        _rate(play, given.seconds)
        rates.append(_rate(play, given.seconds))
        print(f"{name}: {rates[-1]:,.0f} steps a second", flush=True)
    print(f"the vector is {rates[1] / rates[0]:.1f} times as fast")


if __name__ == "__main__":
    main()
