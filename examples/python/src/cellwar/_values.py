"""Checks plain values on their way to Java."""

import json
import operator
import os
import secrets
from typing import Any

from cellwar._errors import BadInputError

MOST_INT = 2**31 - 1
USUAL_MAX_MOVES = 100_000

StrPath = str | os.PathLike[str]


def _plain(value: Any) -> Any:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{value!r} is not a plain value")


def to_json(value: Any, what: str) -> str:
    """Writes plain values, NumPy's included."""
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise BadInputError(f"{what}: {error}") from None


def _integer(value: Any) -> int | None:
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def whole(name: str, value: Any, least: int = 1, most: int = MOST_INT) -> int:
    number = _integer(value)
    if number is None or not least <= number <= most:
        raise BadInputError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    return number


def limit(name: str, value: Any) -> int:
    """Reads a limit for which None means that there is none."""
    return MOST_INT if value is None else whole(name, value)


def java_seed(seed: Any) -> int:
    """Keeps the lowest 64 bits of a seed, or draws one for None."""
    if seed is None:
        return secrets.randbits(63)
    number = _integer(seed)
    if number is None:
        raise BadInputError(f"seed must be a whole number or None, not {seed!r}")
    return (number + 2**63) % 2**64 - 2**63


def processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
