import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import cellwar


def cycle(env):
    """Runs PettingZoo's loop, checks what its interface promises, and returns all that the agents saw."""
    random, seen, done = np.random.default_rng(0), [], []
    owed = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, info = env.last()
        seen.append((agent, observation, reward, terminated, truncated, info))
        assert env.observation_space(agent).contains(observation)
        assert reward == owed[agent]
        assert not any(env.observe(other)["action_mask"].any() for other in env.agents if other != agent)
        if terminated or truncated:
            done.append(agent)
        env.step(None if agent in done else random.choice(np.flatnonzero(observation["action_mask"])))
        owed[agent] = 0
        for other, gain in env.rewards.items():
            owed[other] += gain
        assert env.agents == [each for each in env.possible_agents if each not in done]
        assert env.agents == list(env.rewards) == list(env.terminations) == list(env.truncations) == list(env.infos)
    assert done == env.possible_agents
    return seen


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("durak", {}),
        ("seabattle", {"encoding": "ship_by_ship"}),
        ("cubes", {"player_count": 1, "totals": [900]}),
        ("cubes", {"player_count": 3, "totals": [900] * 3}),
        ("cellwar", {"player_count": 8, "max_moves": 40}),
    ],
)
def test_any_number_of_seats_go_through_the_cycle_and_a_seed_repeats_it(game, options):
    env = cellwar.AECEnv(game, **options)
    env.reset(seed=1)
    copied, seen = copy.deepcopy(env), cycle(env)
    env.reset(seed=1)
    assert data_equivalence(seen, cycle(env))
    assert data_equivalence(seen, cycle(copied))
    last, scores = seen[-env.max_num_agents :], env.match().scores
    if "max_moves" in options:
        assert [step[2:5] for step in last] == 8 * [(0, False, True)]
    else:
        assert [step[2:] for step in last] == [(2 * score - 1, True, False, {"score": score}) for score in scores]


def test_each_agent_sees_its_own_view():
    env, match = cellwar.AECEnv("durak"), cellwar.Match("durak", seed=4)
    env.reset(seed=4)
    assert env.agent_selection == f"player_{match.to_act - 1}"
    for seat, agent in enumerate(env.agents, 1):
        assert np.array_equal(env.observe(agent)["observation"], match.observe(seat).tensor)


def test_an_illegal_action_costs_only_its_agent():
    env = cellwar.AECEnv("cubes", player_count=3)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=1)
    env.step(env.last()[0]["action_mask"].argmin())
    assert env.rewards == {"player_0": -1, "player_1": 0, "player_2": 0}
    assert "mask" in env.infos["player_0"]["illegal_action"]
    with pytest.raises(ValueError, match="None"):
        env.step(0)


def test_there_is_no_tensor_of_the_whole_state():
    with pytest.raises(NotImplementedError):
        cellwar.AECEnv("durak").state()
