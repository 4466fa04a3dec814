#!/usr/bin/env python3
"""Follows the manual as a reader would.

manual.py commands            runs every sh block, page by page
manual.py project PAGE DIR    writes the files that a page shows into a new project
"""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"(?:^<!-- (file|from): (\S+) -->\n+)?^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    mark: str | None
    path: str | None
    language: str
    text: str


def blocks(page: Path) -> Iterator[Block]:
    for found in BLOCK.finditer(page.read_text(encoding="utf-8")):
        yield Block(*found.groups())


def run_commands() -> int:
    failed = 0
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
        script = "".join(block.text for block in blocks(page) if block.language == "sh")
        if not script:
            continue
        with tempfile.TemporaryDirectory() as folder:
            for name in ("cellwar", "examples", "docs"):
                Path(folder, name).symlink_to(ROOT / name)
            done = subprocess.run(
                ["bash", "-exc", script],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=300,
                check=False,
            )
        print(f"{page.name}: {'commands ran' if done.returncode == 0 else 'FAILED'}", flush=True)
        if done.returncode != 0:
            print(done.stdout[-2000:], done.stderr[-2000:], sep="\n")
            failed = 1
    return failed


def write_project(page: Path, folder: Path) -> int:
    for block in blocks(page):
        if block.path is None:
            continue
        # A quotation from examples/NAME/src/... is a file of the project only if it is whole.
        quoted = block.mark == "from"
        if quoted and (ROOT / block.path).read_text(encoding="utf-8") != block.text:
            continue
        target = folder.joinpath(*Path(block.path).parts[2:]) if quoted else folder / block.path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(block.text, encoding="utf-8")
    return 0


def main(arguments: list[str]) -> int:
    if arguments == ["commands"]:
        return run_commands()
    if len(arguments) == 3 and arguments[0] == "project":
        return write_project(Path(arguments[1]), Path(arguments[2]))
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
