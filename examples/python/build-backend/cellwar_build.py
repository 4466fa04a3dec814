"""Builds the package (PEP 517 and 660) with Maven and the standard library, so that any installer can."""

import base64
import hashlib
import io
import os
import shutil
import subprocess
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent.parent
PACKAGE = HERE / "src" / "cellwar"
VERSION = ElementTree.parse(HERE / "pom.xml").findtext("{*}parent/{*}version", "").replace("-SNAPSHOT", ".dev0")
NAME = f"cellwar-{VERSION}"

Files = dict[str, bytes]


def _read(folder: Path, pattern: str, prefix: str) -> Files:
    return {prefix + file.name: file.read_bytes() for file in sorted(folder.glob(pattern))}


def _jars() -> Files:
    # A source distribution has no Java sources, and brings the jars instead.
    if (HERE / "PKG-INFO").exists():
        return _read(PACKAGE / "jars", "*.jar", "cellwar/jars/")
    maven = shutil.which("mvn")
    if maven is None:
        raise SystemExit("error: building cellwar needs JDK 17 or later, and Maven (mvn) on the PATH")
    with tempfile.TemporaryDirectory() as folder:
        command = [maven, "--batch-mode", "--quiet", "-Dmaven.test.skip=true", f"-Dwheel.jars={folder}", "package"]
        command += ["--projects", "examples/python", "--also-make"]
        if subprocess.run(command, cwd=HERE.parent.parent, stdin=subprocess.DEVNULL, check=False).returncode != 0:
            raise SystemExit("error: Maven could not build cellwar's jars; it needs JDK 17 or later")
        return _read(Path(folder), "*.jar", "cellwar/jars/")


def _package() -> Files:
    return _read(PACKAGE, "*.py", "cellwar/") | {"cellwar/py.typed": b""} | _jars()


def _metadata() -> bytes:
    project = tomllib.loads((HERE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = ["Metadata-Version: 2.2", f"Name: {project['name']}", f"Version: {VERSION}"]
    lines += [f"Summary: {project['description']}", f"Requires-Python: {project['requires-python']}"]
    lines += [f"Requires-Dist: {need}" for need in project["dependencies"]]
    for extra, needs in project["optional-dependencies"].items():
        lines += [f"Provides-Extra: {extra}", *(f'Requires-Dist: {need}; extra == "{extra}"' for need in needs)]
    return "".join(line + "\n" for line in lines).encode()


def _write_wheel(folder: str, contents: Files) -> str:
    info = f"{NAME}.dist-info"
    files = contents | {
        f"{info}/METADATA": _metadata(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nGenerator: cellwar_build\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = ""
    for path, data in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
        record += f"{path},sha256={digest},{len(data)}\n"
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    name = f"{NAME}-py3-none-any.whl"
    with zipfile.ZipFile(Path(folder, name), "w") as wheel:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return name


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    return _write_wheel(wheel_directory, _package())


def build_editable(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    jars = _jars()
    shutil.rmtree(PACKAGE / "jars", ignore_errors=True)
    (PACKAGE / "jars").mkdir()
    for path, data in jars.items():
        (PACKAGE.parent / path).write_bytes(data)
    return _write_wheel(wheel_directory, {"cellwar.pth": os.fsencode(PACKAGE.parent) + b"\n"})


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    files = {f"src/{path}": data for path, data in _package().items()} | {"PKG-INFO": _metadata()}
    files |= {path: (HERE / path).read_bytes() for path in ("pyproject.toml", "pom.xml")}
    files |= _read(HERE / "build-backend", "*.py", "build-backend/")
    name = f"{NAME}.tar.gz"
    with tarfile.open(Path(sdist_directory, name), "w:gz") as archive:
        for path, data in files.items():
            entry = tarfile.TarInfo(f"{NAME}/{path}")
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return name
