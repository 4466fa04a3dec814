import copy
import pickle

import gymnasium
import numpy as np
import pytest
from conftest import GALLERY
from gymnasium.utils.env_checker import check_env, data_equivalence

import cellwar


def episode(env, seed=None):
    """Plays random legal actions, and returns what the reset and each step gave."""
    return [first := env.reset(seed=seed), *play_on(env, first[1]["action_mask"])]


def play_on(env, mask):
    env.action_space.seed(0)
    steps = []
    while not steps or not (steps[-1][2] or steps[-1][3]):
        assert np.array_equal(mask, env.unwrapped.action_masks())
        steps.append(env.step(env.action_space.sample(mask)))
        mask = steps[-1][4]["action_mask"]
    return steps


@pytest.mark.parametrize("game", ["cellwar", "cubes", "durak", "seabattle"])
def test_each_game_passes_the_checker_and_a_seed_repeats_its_episodes(game):
    env = gymnasium.make(f"cellwar/{game}-v0", opponent="basic", max_moves=400)
    check_env(env)
    first = [episode(env, 5), episode(env)]
    assert data_equivalence(first, [episode(env, 5), episode(env)], exact=True)
    assert not data_equivalence(first[0], first[1])
    assert all(step[0] in env.observation_space and "illegal_action" not in step[-1] for step in first[0])


def test_a_plug_in_has_an_environment():
    cellwar.add_plugin(GALLERY)
    env = gymnasium.make("cellwar/kuhn-v0", player_count=3, seat=None)
    check_env(env)
    low, high = env.match().game.score_range
    for seed in range(10):
        _, reward, _, _, info = episode(env, seed)[-1]
        assert info["score"] == env.match().scores[env.observe().seat - 1]
        assert reward == pytest.approx(np.interp(info["score"], (low, high), (-1, 1)))


@pytest.mark.parametrize("seat", [1, 2])
def test_the_only_reward_is_the_result(seat):
    env = gymnasium.make("cellwar/durak-v0", seat=seat)
    rewards = set()
    for seed in range(12):
        *earlier, (_, reward, terminated, truncated, info) = episode(env, seed)[1:]
        assert reward == {(seat,): 1, (3 - seat,): -1, (): 0}[tuple(env.match().outcome["winners"])]
        assert (terminated, truncated, info["action_mask"].any()) == (True, False, False)
        assert not any(step[1] for step in earlier)
        assert env.match().log()[0] == cellwar.Match("durak", seed).log()[0]
        rewards.add(reward)
    assert rewards >= {-1, 1}


def test_an_action_outside_the_mask_ends_the_episode_or_raises():
    lenient, strict = (gymnasium.make("cellwar/durak-v0", strict=strict) for strict in (False, True))
    mask = strict.reset(seed=1)[1]["action_mask"]
    for action in (mask.argmin(), -1, len(mask), 2**70):
        lenient.reset(seed=1)
        _, reward, terminated, truncated, info = lenient.step(action)
        assert (reward, terminated, truncated) == (-1, True, False)
        assert "mask" in info["illegal_action"]
        with pytest.raises(cellwar.RefusedError, match="mask"):
            strict.step(action)
    with pytest.raises(cellwar.BadInputError, match="whole number"):
        strict.step(1.5)
    assert data_equivalence(play_on(strict, mask), episode(lenient, 1)[1:])


def test_a_step_needs_an_episode():
    env = gymnasium.make("cellwar/durak-v0")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    episode(env)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("limit", [{"max_moves": 7}, {"max_moves": 1}, {"max_episode_steps": 3}, {"max_rounds": 2}])
def test_a_limit_truncates(limit):
    env = gymnasium.make("cellwar/cellwar-v0", seat=2, **limit)
    assert episode(env, 1)[-1][1:4] == (0, False, True)
    if limit == {"max_moves": 7}:
        assert len(env.match().log()) == 1 + 7


def test_options_shape_the_spaces():
    small, large = (gymnasium.make("cellwar/cellwar-v0", width=side, height=side) for side in (5, np.int64(10)))
    assert small.action_space.n < large.action_space.n


def test_ships_can_be_placed_one_by_one():
    whole, singly = (gymnasium.make("cellwar/seabattle-v0", encoding=name) for name in (None, "ship_by_ship"))
    assert whole.reset(seed=1)[1]["action_mask"].sum() == 1
    assert singly.reset(seed=1)[1]["action_mask"].sum() > 50
    assert "score" in episode(singly, 1)[-1][4]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_as_its_original_does(duplicate):
    env = gymnasium.make("cellwar/cubes-v0", opponent="random", seat=None)
    assert data_equivalence(episode(duplicate(env), 1), episode(env, 1))
    mask = env.reset()[1]["action_mask"]
    for _ in range(5):
        mask = env.step(mask.argmax())[4]["action_mask"]
    copied = duplicate(env)
    assert data_equivalence([play_on(copied, mask), episode(copied)], [play_on(env, mask), episode(env)])


def test_opponents_may_be_functions_and_differ_by_seat():
    seats = set()

    def first_move(seen):
        seats.add(seen.seat)
        return seen.moves[0]

    episode(gymnasium.make("cellwar/cubes-v0", player_count=3, seat=2, opponent=["mcts:2", first_move], max_moves=30))
    assert seats == {3}


def test_a_step_that_was_cut_short_needs_a_reset():
    failing = True
    env = cellwar.Env("durak", lambda seen: 1 / 0 if failing else seen.moves[0])
    with pytest.raises(ZeroDivisionError):
        episode(env, 1)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    failing = False
    assert "score" in episode(env)[-1][4]


def test_render_modes_and_wrappers(capsys):
    env = gymnasium.wrappers.RecordEpisodeStatistics(gymnasium.make("cellwar/durak-v0", render_mode="ansi_list"))
    steps = episode(env, 1)
    frames = env.render()
    assert len(frames) == len(steps) == 1 + steps[-1][4]["episode"]["l"]
    gymnasium.make("cellwar/durak-v0", render_mode="human").reset(seed=1)
    assert capsys.readouterr().out == frames[0] + "\n"
