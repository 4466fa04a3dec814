"""Gymnasium's AsyncVectorEnv forks its workers, and Java does not survive that. There a batch runs in a new process."""

import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, cast

import cloudpickle

from cellwar._batch import Batch, Settings
from cellwar._errors import JavaError
from cellwar._game import Game, load_plugin, loaded_plugins
from cellwar._java import is_forked


def open_batch(game: str | Game, options: dict[str, Any], settings: Settings) -> Batch:
    if is_forked():
        return cast(Batch, _RemoteBatch(game, options, settings))
    return Batch(game, options, settings)


class _RemoteBatch:
    """Passes each call of a method on to the other process, which ends when this one does."""

    def __init__(self, game: str | Game, options: dict[str, Any], settings: Settings) -> None:
        self._connection, theirs = multiprocessing.Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-c", f"from cellwar._remote import serve; serve({theirs.fileno()})"],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
        self._ask("open", (list(loaded_plugins), game, options, settings))

    def _ask(self, method: str, arguments: tuple[Any, ...]) -> Any:
        try:
            self._connection.send_bytes(cloudpickle.dumps((method, arguments)))
            error, result = self._connection.recv()
        except (EOFError, OSError):
            raise JavaError("the process that ran Java for this environment has ended") from None
        if error is not None:
            raise error
        return result

    def __getattr__(self, method: str) -> Callable[..., Any]:
        if method.startswith("_"):
            raise AttributeError(method)
        return lambda *arguments: self._ask(method, arguments)

    def close(self) -> None:
        self._connection.close()
        self._process.terminate()
        self._process.wait()


def serve(descriptor: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with Connection(descriptor) as connection:
        batch = None
        while True:
            try:
                method, arguments = connection.recv()
            except (EOFError, OSError):
                return
            result = None
            try:
                if method == "open":
                    for jar in arguments[0]:
                        load_plugin(jar)
                    batch = Batch(*arguments[1:])
                else:
                    result = getattr(batch, method)(*arguments)
                answer = cloudpickle.dumps((None, result))
            except Exception as error:
                answer = cloudpickle.dumps((error, None))
            connection.send_bytes(answer)
