"""The tests use the installed package, and the gallery's jar that building it leaves in the checkout."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
GALLERY = ROOT / "examples/gallery/target/gallery.jar"


@pytest.fixture
def python(tmp_path):
    """Runs a program in an interpreter of its own, which must end by itself."""

    def run(program, **variables):
        environment = {key: value for key, value in (os.environ | variables).items() if value is not None}
        script = tmp_path / "program.py"
        script.write_text(textwrap.dedent(program))
        return subprocess.run(
            [sys.executable, script], cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120
        )

    return run
