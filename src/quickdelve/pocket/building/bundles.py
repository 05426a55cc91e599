"""The Python files of the site, compiled by the browser's own Python and joined into a few."""

import json
import re
import shutil
import tarfile
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final
from zipfile import ZipFile

from quickdelve.pocket.building import pins
from quickdelve.pocket.building.clients import cached, program, run
from quickdelve.pocket.inside import opening_answer

_HERE: Final = Path(__file__).parent
_PACKAGE: Final = _HERE.parents[1]
RUNTIME: Final = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
LOCK: Final = "pyodide-lock.json"
_UNUSED: Final = re.compile(pins.PINS["unused"], re.VERBOSE)
_NOT_SHIPPED: Final = shutil.ignore_patterns("__pycache__", "cli", "_api", "building", "shell")


def third_party(wheels: Mapping[str, Path]) -> Path:
    """A folder with Pyodide in `runtime`, and a folder of libraries for each bundle."""
    runtime = pins.pyodide()
    recipe = [runtime, wheels, pins.PINS["unused"], pins.PINS["later"], RUNTIME]
    recipe += [path.read_bytes() for path in _compilers()]
    digest = sha256(repr(recipe).encode()).hexdigest()

    def fill(folder: Path) -> None:
        (folder / "runtime").mkdir()
        with tarfile.open(runtime) as archive:
            for name in (*RUNTIME, LOCK):
                member = archive.extractfile(f"package/{name}")
                assert member
                (folder / "runtime" / name).write_bytes(member.read())
        for wheel in wheels.values():
            with ZipFile(wheel) as unpacked:
                for name in unpacked.namelist():
                    if not _UNUSED.search(name):
                        unpacked.extract(name, folder / "bundles" / _bundle_of(name))
        _compile(folder, "libraries", folder)

    return cached(f"compiled-{digest[:16]}", fill)


def own_bundle(theirs: Path) -> bytes:
    """Quickdelve itself. Compiling it starts it once, so a missing part stops the build."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(_PACKAGE, folder / "quickdelve", ignore=_NOT_SHIPPED)
        (folder / opening_answer.FILE.relative_to(_PACKAGE.parent)).write_bytes(
            opening_answer.worked_out()
        )
        _compile(theirs, "app", folder)
        return joined(folder)


def joined(folder: Path) -> bytes:
    """A line of JSON with each file's name and size, and then the files. See `shell/worker.js`."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    index = json.dumps([(name, len(content)) for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def _bundle_of(file: str) -> str:
    later = pins.PINS["later"]
    return next((name for name in later if file.startswith(tuple(later[name]))), "libraries")


def _compilers() -> tuple[Path, Path]:
    return _HERE / "compile.mjs", _HERE / "compiling.py"


def _compile(theirs: Path, what: str, folder: Path) -> None:
    run(f"compile the {what} in Pyodide", program("node"), *_compilers(), theirs, what, folder)
