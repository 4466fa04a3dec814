import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import cellwar

DURAK = "cellwar/durak-v0"


def play(envs, steps, seed=3):
    """Plays random actions, a few of them illegal, and yields what each call gave."""
    random = np.random.default_rng(0)
    yield (last := envs.reset(seed=seed))
    masks = last[1]["action_mask"]
    for _ in range(steps):
        actions = ((1 + random.random(masks.shape)) * masks).argmax(1)
        actions[random.random(len(actions)) < 0.01] = masks.shape[1]
        yield (last := envs.step(actions))
        masks, ended = last[4]["action_mask"], last[2] | last[3]
        if envs.metadata["autoreset_mode"] is AutoresetMode.DISABLED and ended.any():
            tensors, info = envs.reset(options={"reset_mask": ended})
            masks = np.where(ended[:, None], info["action_mask"], masks)
            yield tensors


@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_gives_what_gymnasiums_own_vector_does(mode):
    given = {"num_envs": 40, "opponent": "basic", "seat": None, "max_episode_steps": 30}
    ours = gymnasium.make_vec(DURAK, threads=3, autoreset_mode=mode, **given)
    theirs = gymnasium.make_vec(DURAK, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **given)
    assert isinstance(ours, cellwar.VectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    for our, their in zip(play(ours, 70), play(theirs, 70), strict=True):
        assert data_equivalence(our, their, exact=True)


@pytest.mark.parametrize("opponent", ["mcts:2", lambda seen: seen.random.choice(seen.moves)])
def test_threads_do_not_change_the_play_of_slow_opponents(opponent):
    one, three = (cellwar.VectorEnv("durak", 5, opponent, threads=threads) for threads in (1, 3))
    assert all(data_equivalence(*pair) for pair in zip(play(one, 10), play(three, 10), strict=True))


@pytest.mark.parametrize("copies", [False, True])
def test_arrays_are_copied_only_if_asked(copies):
    (tensors, info), (later, *_, later_info) = play(cellwar.VectorEnv("durak", 4, copy=copies), 1)
    assert np.shares_memory(tensors, later) != copies
    assert np.shares_memory(info["action_mask"], later_info["action_mask"]) != copies


def test_strict_refuses_the_whole_step():
    envs = cellwar.VectorEnv("durak", 4, strict=True)
    masks = envs.reset(seed=1)[1]["action_mask"]
    before, actions = envs.match(0).log(), masks.argmax(1)
    actions[2] = masks[2].argmin()
    masks[:] = 1
    with pytest.raises(cellwar.RefusedError, match="environment 2: "):
        envs.step(actions)
    for wrong in ([0, 0], [0.0] * 4, 0):
        with pytest.raises(cellwar.BadInputError, match="4 whole numbers"):
            envs.step(wrong)
    assert envs.match(0).log() == before


def test_a_copy_plays_on_as_its_original_does():
    envs = cellwar.VectorEnv("durak", 3)
    list(play(envs, 5))
    copied, actions = copy.deepcopy(envs), envs.action_masks().argmax(1)
    assert data_equivalence(copied.step(actions), envs.step(actions))


def test_wrappers_count_its_episodes():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(DURAK, 8))
    ends = sum(step[2].sum() for step in list(play(envs, 150, seed=list(range(8))))[1:])
    assert envs.episode_count == ends > 0
