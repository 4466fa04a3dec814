"""Finds the JVM as the command line does: in JAVA_HOME if that is set, and otherwise on the PATH."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from cellwar._errors import JavaError

OLDEST = 17
_LIBRARIES = ("lib/server/libjvm.so", "lib/server/libjvm.dylib", "bin/server/jvm.dll")


def require_version(version: str, where: str) -> None:
    major = int(re.split(r"\D", version.removeprefix("1."))[0])
    if major < OLDEST:
        raise JavaError(
            f"cellwar needs Java {OLDEST} or later, but {where} is Java {major}; set JAVA_HOME to a newer one"
        )


def find_jvm() -> Path:
    """Returns the JVM's library. A process can load only one, so its launcher is asked about it first."""
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=os.path.join(home, "bin") if home else None)
    if java is None:
        where = f"in JAVA_HOME ({home})" if home else "on the PATH"
        raise JavaError(
            f"cellwar needs Java {OLDEST} or later, but there is none {where}; install one, or set JAVA_HOME to one"
        )
    try:
        answer = subprocess.run(
            [java, "-XshowSettings:properties", "-version"], stdin=subprocess.DEVNULL, capture_output=True, check=False
        )
        said = os.fsdecode(answer.stderr + answer.stdout)
    except OSError as error:
        said = str(error.strerror)
    if version := re.search(r'version "(\d[^"]*)"', said):
        require_version(version[1], java)
    real_home = re.search(r"java\.home = ([^\r\n]+)", said)
    if real_home is None:
        cause = said.strip().rpartition("\n")[2] or "it printed nothing"
        raise JavaError(f"cellwar needs Java {OLDEST} or later, but {java} does not run ({cause})")
    for name in _LIBRARIES:
        if (library := Path(real_home[1], name)).exists():
            return library
    raise JavaError(f"the Java in {real_home[1]} has no JVM library to load; set JAVA_HOME to another")
