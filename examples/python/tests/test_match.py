import copy
import json
import pickle
import random

import numpy as np
import pytest
from conftest import GALLERY

import cellwar


@pytest.mark.parametrize("game", ["cellwar", "cubes", "durak", "seabattle"])
def test_moves_views_and_events_are_plain_values(game):
    match, bot = cellwar.Match(game, seed=1), cellwar.Bot("basic", seed=2)
    for _ in range(6):
        match.play(bot(match.observe()))
    values = [match.view(), match.moves(), match.events(1), match.log(), match.reveal(), match.game.options]
    assert json.loads(json.dumps(values)) == values
    assert all(values)
    assert [entry["type"] for entry in match.log()] == ["started"] + 6 * ["played"]


def test_a_seed_repeats_a_match():
    first, again, other = (cellwar.Match("durak", seed=seed) for seed in (7, np.int64(7), 8))
    for match in (first, again, other):
        assert match.play_out(["basic", "mcts:5"])["kind"] in ("win", "draw")
    assert first.log() == again.log() != other.log()
    assert (first.is_over, first.to_act, sum(first.scores)) == (True, None, 1)


def test_a_seat_hears_no_secrets():
    match = cellwar.Match("durak", seed=1)
    assert match.events(1) != match.events(2)
    assert len(match.events(1)) < len(match.events())


def test_undo_takes_back_a_move_and_its_events_but_not_an_observation():
    match = cellwar.Match("durak", seed=1)
    view, events = match.view(), match.events()
    match.play(match.moves()[0])
    kept, later_view = match.observe(), match.view()
    assert len(match.events()) > len(events)
    assert match.undo()
    assert (match.view(), match.events(), kept.view) == (view, events, later_view)
    assert not match.undo()


def test_a_refused_move_changes_nothing():
    match = cellwar.Match("durak", seed=1)
    with pytest.raises(cellwar.RefusedError) as refused:
        match.play(match.moves()[0], seat=3 - match.to_act)
    assert pickle.loads(pickle.dumps(refused.value)).code == "NotYourTurn"
    for move in ({"type": "dance"}, "take", None, 10**30, object()):
        with pytest.raises(cellwar.BadInputError):
            match.play(move)
    assert len(match.log()) == 1


def test_an_action_is_its_move():
    match = cellwar.Match("durak", seed=1)
    seen = match.observe()
    actions = np.flatnonzero(seen.action_mask)
    assert sorted(map(str, map(seen.move, actions))) == sorted(map(str, seen.moves))
    match.play(actions[0])
    assert match.log()[-1]["move"] == seen.move(actions[0])


def test_a_game_without_seats_is_stepped():
    match = cellwar.Match("tactics", seed=1)
    assert (match.needs_step, match.acting) == (True, [])
    match.step()
    assert match.play_out() is not None


def test_a_seat_can_leave():
    match = cellwar.Match("durak")
    match.leave(1)
    assert match.outcome["winners"] == [2]


def test_a_function_that_raises_leaves_the_match_as_it_was():
    match = cellwar.Match("durak", seed=1)
    with pytest.raises(ZeroDivisionError):
        match.play_out(["basic", lambda seen: 1 / 0])
    assert len(match.log()) == 1
    assert match.play_out(lambda seen: seen.moves[0], max_moves=3) is None
    assert len(match.log()) == 4


@pytest.mark.parametrize("name", ["партия.cwreplay", "match.json"])
def test_a_replay_keeps_options_and_moves(name, tmp_path, monkeypatch):
    match = cellwar.Match("cubes", seed=3, player_count=3)
    match.play_out("basic", max_moves=20)
    monkeypatch.chdir(tmp_path)
    match.save(name)
    loaded = cellwar.Match.load(tmp_path / name, seed=3)
    assert (loaded.game.seats, loaded.log()) == (3, match.log())
    assert loaded.at(5).log() == match.log()[:5]
    assert pickle.loads(pickle.dumps(loaded)).play_out("basic") == match.play_out("basic")


def test_a_loaded_replay_keeps_its_id_players_and_times(tmp_path):
    def saved(match):
        match.save(tmp_path / "match.json")
        return json.loads((tmp_path / "match.json").read_text())

    def times(replay):
        return [event["timestamp"] for event in replay["events"]]

    match = cellwar.Match("durak", seed=1)
    match.play_out(max_moves=3)
    original = saved(match) | {"match_id": "final", "started_at": 100, "ended_at": 900}
    original["players"][1] |= {"name": "Анна", "is_ai": True}
    for time, event in enumerate(original["events"], 101):
        event["timestamp"] = time
    (tmp_path / "match.json").write_text(json.dumps(original))
    loaded = cellwar.Match.load(tmp_path / "match.json")
    assert saved(loaded) == saved(copy.deepcopy(loaded)) == original
    earlier = saved(loaded.at(2))
    loaded.play_out(max_moves=2)
    later = saved(loaded)
    assert (times(earlier), times(later)) == ([101], [101, 102, 103, 103, 103])
    assert all(earlier[key] == later[key] == original[key] for key in ("match_id", "players", "started_at"))


def test_a_begun_move_outlasts_a_copy_and_another_seats_move_and_can_be_undone():
    match = cellwar.Match("seabattle", seed=1, encoding="ship_by_ship")
    empty = match.observe(2).tensor
    match.play(match.observe(2).action_mask.argmax(), seat=2)
    one_ship = match.observe(2).tensor
    assert not np.array_equal(empty, one_ship)
    match.play({"type": "auto_place"}, seat=1)
    assert np.array_equal(copy.deepcopy(match).observe(2).tensor, one_ship)
    assert match.undo()
    assert np.array_equal(match.observe(2).tensor, empty)
    assert len(match.log()) == 2


def test_each_decision_has_random_numbers_of_its_own_and_not_the_deals():
    def drawn():
        match, env = cellwar.Match("seabattle", seed=2), cellwar.Env("durak")
        env.reset(seed=1)
        seen = [match.observe(1), match.observe(2), env.observe()]
        env.step(env.action_masks().argmax())
        return [each.random.random() for each in (*seen, env.observe())]

    assert drawn() == drawn()
    assert len({random.Random(1).random(), *drawn()}) == 5


def test_a_copy_is_a_match_of_its_own():
    match = cellwar.Match("durak", seed=1)
    copied = copy.deepcopy(match)
    copied.play(copied.moves()[0])
    assert (len(match.log()), len(copied.log())) == (1, 2)


def test_bad_files_are_named(tmp_path):
    (tmp_path / "text").write_text("hello")
    for use in (cellwar.Match.load, cellwar.add_plugin):
        with pytest.raises(FileNotFoundError, match="absent"):
            use(tmp_path / "absent")
        with pytest.raises(cellwar.BadInputError, match="text: "):
            use(tmp_path / "text")


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda: cellwar.Match("chess"), "unknown rule set .chess.; choose from cellwar, "),
        (lambda: cellwar.Match("cellwar", width=3), "width must be from 4 to 256"),
        (lambda: cellwar.Match("cellwar", wdith=9), "wdith"),
        (lambda: cellwar.Match("durak", seed="one"), "seed must be a whole number"),
        (lambda: cellwar.Match("durak").view(3), "seat must be a whole number from 1 to 2, not 3"),
        (lambda: cellwar.Match("durak").play_out(["basic"]), "a player for each seat"),
        (lambda: cellwar.Match("durak").play_out("genius"), "unknown bot .genius.; choose from basic, "),
        (lambda: cellwar.Bot("basic")(cellwar.Match("cubes").observe(2)), "not your turn"),
        (lambda: cellwar.Bot("basic")(cellwar.Match("cubes")), "handed an observation"),
        (lambda: cellwar.tournament("tactics", ["random"]), "two or more seats"),
        (lambda: cellwar.Game("seabattle", encoding="other"), "ship_by_ship"),
        (lambda: cellwar.Env("tactics"), "tactics"),
        (lambda: cellwar.Match("tactics").view(), "tactics has no seats"),
        (lambda: cellwar.Env("durak", "mcts:0"), "mcts takes from 1"),
        (lambda: cellwar.Env("durak", None), "a player is a bot's name or a function"),
        (lambda: cellwar.Env("durak", ["basic", "basic"]), "one player for each other seat"),
        (lambda: cellwar.Env("durak", render_mode="rgb_array"), "render_mode"),
        (lambda: cellwar.VectorEnv("durak", 0), "num_envs"),
        (lambda: cellwar.VectorEnv("durak", 10**9), "2 GiB"),
        (lambda: cellwar.tournament("durak", ["basic"]), "2 seats to fill"),
    ],
)
def test_bad_input_gets_one_line_and_no_java(use, message):
    with pytest.raises(cellwar.BadInputError, match=message) as raised:
        use()
    assert "\n" not in str(raised.value)
    assert raised.value.__context__ is None


def test_a_jar_adds_games_while_java_runs():
    cellwar.games()
    cellwar.add_plugin(GALLERY)
    cellwar.add_plugin(GALLERY)
    assert "tictactoe" in cellwar.games()
    assert cellwar.Match("tictactoe", seed=1).play_out("mcts:1000")["kind"] == "draw"
