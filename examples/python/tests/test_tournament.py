import threading

import numpy as np
import pytest

import cellwar


def without_times(results):
    return {key: value for key, value in results.items() if "seconds" not in key}


def test_a_function_plays_on_the_calling_thread_and_repeats_with_the_seed():
    threads = set()

    def any_move(seen):
        threads.add(threading.current_thread())
        return seen.random.choice(seen.moves)

    one, two = (cellwar.tournament("durak", [any_move, "basic"], 10, 1, threads=count) for count in (1, 2))
    assert without_times(one) == without_times(two)
    assert [player["name"] for player in one["players"]] == ["any_move", "basic"]
    assert one["players"][0]["score"] < 0.5
    assert threads == {threading.current_thread()}


def test_a_function_may_answer_with_actions_even_several_to_a_move(tmp_path):
    def any_action(seen):
        return seen.random.choice(np.flatnonzero(seen.action_mask))

    players, page = {"mine": any_action, "theirs": "random"}, tmp_path / "report.html"
    results = cellwar.tournament("seabattle", players, 2, 1, encoding="ship_by_ship", report=page)
    assert (results["games"], results["players"][0]["forfeits"]) == (2, 0)
    assert "mine" in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("answer", [None, object(), {"type": "dance"}, -1, {"type": "take"}])
def test_a_function_without_a_legal_move_forfeits(answer):
    with pytest.warns(UserWarning, match="bad forfeits game 0: "):
        results = cellwar.tournament("durak", {"bad": lambda seen: answer, "basic": "basic"}, 4, 1)
    assert results["players"][0]["forfeits"] >= 2


def test_what_a_function_raises_ends_the_run():
    with pytest.raises(KeyError, match="nothing"):
        cellwar.tournament("durak", [lambda seen: seen.view["nothing"], "basic"], 10**9)
