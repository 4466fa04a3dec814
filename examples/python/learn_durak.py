"""Learns Durak from rewards alone: a linear softmax policy, trained by REINFORCE against the bot `random`."""

import argparse

import gymnasium
import numpy as np
from numpy.typing import NDArray

import cellwar

GAMES_AT_ONCE = 256
STEP_SIZE = 2.0

Floats = NDArray[np.float32]


def train(rounds: int, seed: int) -> Floats:
    envs = gymnasium.make_vec("cellwar/durak-v0", GAMES_AT_ONCE, opponent="random", seat=None)
    random = np.random.default_rng(seed)
    game = cellwar.Game("durak")
    weights = np.zeros((int(np.prod(game.shape)), game.actions), np.float32)
    envs.reset(seed=seed)
    for _ in range(rounds):
        # One game in each environment. Those that end early play on, and are not counted.
        tensors, info = envs.reset()
        playing, results = np.ones(GAMES_AT_ONCE, bool), np.zeros(GAMES_AT_ONCE, np.float32)
        steps = []
        while playing.any():
            inputs = tensors.reshape(GAMES_AT_ONCE, -1)
            logits = np.where(info["action_mask"], inputs @ weights, -1e9)
            actions = (logits + random.gumbel(size=logits.shape)).argmax(1)
            odds = np.exp(logits - logits.max(1, keepdims=True))
            gradients = np.eye(game.actions, dtype=np.float32)[actions] - odds / odds.sum(1, keepdims=True)
            # Indexing copies, so the next step does not overwrite what is kept.
            steps.append((playing.nonzero()[0], inputs[playing], gradients[playing]))
            tensors, rewards, terminated, truncated, info = envs.step(actions)
            results += rewards * playing
            playing &= ~(terminated | truncated)
        advantages = (results - results.mean()) / GAMES_AT_ONCE
        for games, inputs, gradients in steps:
            weights += STEP_SIZE * inputs.T @ (gradients * advantages[games, None])
    envs.close()
    return weights


def score(weights: Floats, games: int, seed: int) -> tuple[float, float, float]:
    """Returns the policy's mean score against `random` in a tournament, with its 95% interval."""

    def learnt(seen: cellwar.Observation) -> int:
        return int(np.where(seen.action_mask, seen.tensor.ravel() @ weights, -np.inf).argmax())

    player = cellwar.tournament("durak", [learnt, "random"], games, seed)["players"][0]
    return player["score"], player["score_low"], player["score_high"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40, help=f"of {GAMES_AT_ONCE} games each (40)")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    mean, low, high = score(train(given.rounds, given.seed), 1000, given.seed + 1_000_000)
    print(f"The policy scores {mean:.1%} ({low:.1%} to {high:.1%}) against random, in 1,000 new games.")
