"""What concerns a whole interpreter: finding Java, signals, forks and the exit."""

import os
import re
import runpy

import pytest
from conftest import GALLERY, ROOT

import cellwar
from cellwar._find_java import find_jvm


def fake_java(home, script):
    java = home / "bin" / "java"
    java.parent.mkdir()
    java.write_text(f"#!/bin/sh\n{script}\n")
    java.chmod(0o755)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (None, "there is none in JAVA_HOME"),
        ("echo 'openjdk version \"11.0.2\"' >&2", "is Java 11;"),
        ("echo 'java version \"1.8.0_402\"' >&2", "is Java 8;"),
        ("echo broken; exit 1", r"does not run \(broken\)"),
    ],
)
def test_a_java_that_cannot_be_used_gets_one_sentence(script, message, tmp_path, monkeypatch):
    if script:
        fake_java(tmp_path, script)
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    with pytest.raises(cellwar.JavaError, match=f"^cellwar needs Java 17 or later, but [^\n]*{message}[^\n]*$"):
        find_jvm()


def test_importing_needs_no_java_and_finds_pettingzoo(python, tmp_path):
    (tmp_path / "pettingzoo.py").write_text("class AECEnv: pass")
    program = """
        import cellwar, gymnasium, pettingzoo
        print(issubclass(cellwar.AECEnv, pettingzoo.AECEnv))
        gymnasium.make("cellwar/durak-v0")
        """
    done = python(program, JAVA_HOME=None, PATH=str(tmp_path))
    assert done.stdout == "True\n"
    assert "JavaError: cellwar needs Java 17 or later, but there is none on the PATH" in done.stderr.splitlines()[-1]


@pytest.mark.skipif(os.name != "posix", reason="it sends signals")
def test_ctrl_c_ends_any_wait_and_the_interpreter_exits_whichever_thread_started_java(python):
    done = python(f"""
        import os, signal, threading, cellwar

        signal.signal(signal.SIGINT, signal.default_int_handler)
        starter = threading.Thread(target=cellwar.add_plugin, args=[{str(GALLERY)!r}])
        starter.start()
        starter.join()
        slow, match = "mcts:1000000", cellwar.Match("cellwar", seed=1)
        for wait in (
            lambda: match.play_out(slow),
            lambda: cellwar.VectorEnv("cellwar", 4, slow, seat=2).reset(),
            lambda: cellwar.tournament("connect4", [lambda seen: seen.moves[0], "random"], 10**9),
        ):
            try:
                threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
                wait()
            except KeyboardInterrupt:
                print("interrupted")
        print(len(match.log()), match.play_out(max_moves=2), len(match.log()))
        """)
    assert (done.returncode, done.stdout, done.stderr) == (0, 3 * "interrupted\n" + "1 None 3\n", "")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_gymnasium_may_fork_workers_from_a_jvm_that_the_user_started(python):
    done = python(f"""
        import os, sys, gymnasium, jpype, cellwar
        from gymnasium.utils.env_checker import data_equivalence

        jpype.startJVM()
        cellwar.add_plugin({str(GALLERY)!r})
        forked = gymnasium.make_vec("cellwar/connect4-v0", 1, "async", {{"context": "fork"}})
        ours = gymnasium.make_vec("cellwar/connect4-v0", 1)
        print(data_equivalence(forked.reset(seed=1), ours.reset(seed=1)))
        print(all(data_equivalence(forked.step([0]), ours.step([0])) for _ in range(12)), flush=True)
        forked.close()
        if os.fork() == 0:
            try:
                cellwar.Match("durak")
            except cellwar.JavaError as error:
                print(error)
            env = cellwar.Env("durak")
            env.reset(seed=1)
            try:
                env.observe()
            except TypeError:
                print(env.action_masks().any())
            env.close()
            sys.exit()
        os.wait()
        """)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("True\nTrue\nJava does not survive a fork;")
    assert done.stdout.endswith("\nTrue\n"), "an answer that cannot be sent ended the environment"


def test_the_manuals_programs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    blocks = re.findall(r"(?ms)^```python\n(.*?)^```$", (ROOT / "docs/python.md").read_text(encoding="utf-8"))
    assert blocks
    exec("".join(blocks), {})


def test_the_example_learns_to_beat_random():
    example = runpy.run_path(str(ROOT / "examples/python/learn_durak.py"))
    _, low, _ = example["score"](example["train"](rounds=4, seed=1), games=60, seed=2)
    assert low > 0.6


def test_the_benchmark_runs(capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", ["benchmark", "--seconds", "0.01", "--envs", "4"])
    runpy.run_module("cellwar.benchmark", run_name="__main__")
    assert capsys.readouterr().out.count(" steps a second") == 2
