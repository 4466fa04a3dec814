"""Starts the JVM and calls into it. Java's exceptions become Python's here."""

import errno
import faulthandler
import gc
import json
import os
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import jpype
import jpype.config

from cellwar._errors import BadInputError, JavaError, PluginError, RefusedError
from cellwar._find_java import find_jvm, require_version

_OPTIONS = (
    # Signals, and so Ctrl-C, stay Python's.
    "-Xrs",
    "--enable-native-access=ALL-UNNAMED",
    "-XX:+DisplayVMOutputToStderr",
)
_FILE_ERRORS = {
    "NoSuchFileException": errno.ENOENT,
    "AccessDeniedException": errno.EACCES,
    "FileAlreadyExistsException": errno.EEXIST,
}

_starting = threading.Lock()
_started = False
_forked = False


def _start() -> None:
    jars = sorted(Path(__file__).with_name("jars").glob("*.jar"))
    if not jars:
        raise JavaError(f"{Path(__file__).parent} has no jars; install the package with pip, which builds them")
    library = None if jpype.isJVMStarted() else find_jvm()
    for jar in jars:
        jpype.addClassPath(jar)
    if library is None:
        require_version(str(jpype.JClass("java.lang.System").getProperty("java.version")), "the running JVM")
        return
    # The JVM needs SIGSEGV for itself, and faulthandler would later take it away.
    faulthandler.disable()
    try:
        jpype.startJVM(*_OPTIONS, jvmpath=library, interrupt=False)
    except (OSError, RuntimeError) as error:
        raise JavaError(f"cannot start the JVM in {library} ({error})") from None
    if threading.current_thread() is not threading.main_thread():
        # At exit the JVM would wait for the thread that started it.
        jpype.JClass("java.lang.Thread").detach()


def _after_fork() -> None:
    """A fork has none of the JVM's threads, so any call that waits for them would hang."""
    global _forked
    _forked = jpype.isJVMStarted()
    if _forked:
        jpype.config.onexit = False
        gc.callbacks[:] = [each for each in gc.callbacks if getattr(each, "__module__", "") != "_jpype"]
        java_class.cache_clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


def is_forked() -> bool:
    """Returns whether this process was forked from one in which Java ran."""
    return _forked


def _refuse_fork() -> JavaError:
    return JavaError("Java does not survive a fork; start processes with the method 'spawn' or 'forkserver'")


@cache
def java_class(name: str) -> Any:
    """Returns one of the package's Java classes, and starts the JVM if need be."""
    global _started
    if _forked:
        raise _refuse_fork()
    with _starting:
        if not _started:
            _start()
            _started = True
    return call(jpype.JClass, f"dev.cellwar.python.{name}")


def call(method: Callable[..., Any], *arguments: Any) -> Any:
    if _forked:
        raise _refuse_fork()
    try:
        return method(*arguments)
    except jpype.JException as thrown:
        error = _translate(thrown)
    # Outside the handler, so that no Java object hangs on to it.
    raise error


def call_json(method: Callable[..., Any], *arguments: Any) -> Any:
    return json.loads(str(call(method, *arguments)))


def _translate(thrown: Any) -> Exception:
    def is_a(name: str) -> bool:
        return isinstance(thrown, jpype.JClass(name))

    message = " ".join(str(thrown.getMessage()).split())
    if is_a("dev.cellwar.core.RefusedException"):
        return RefusedError(message, str(thrown.refusal().code()))
    if is_a("dev.cellwar.core.BadInputException") or is_a("java.nio.file.InvalidPathException"):
        return BadInputError(message)
    if is_a("dev.cellwar.core.PluginException"):
        return PluginError(message)
    if is_a("dev.cellwar.lab.FailedGameException"):
        cause = _translate(thrown.getCause())
        return (BadInputError if isinstance(cause, BadInputError) else PluginError)(f"{message}: {cause}")
    if is_a("java.io.UncheckedIOException") or is_a("java.lang.ExceptionInInitializerError"):
        return _translate(thrown.getCause())
    if is_a("java.io.IOException"):
        number = _FILE_ERRORS.get(str(thrown.getClass().getSimpleName()))
        return OSError(number, os.strerror(number), str(thrown.getFile())) if number else OSError(message)
    return JavaError(f"Java failed with {' '.join(str(thrown.toString()).split())}")
