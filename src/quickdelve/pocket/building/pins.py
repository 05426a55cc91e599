"""Other people's parts: which the site needs, and fetching exactly those."""

import shutil
import sys
import tomllib
from collections.abc import Callable, Iterable, Iterator
from email import message_from_bytes
from hashlib import sha256
from pathlib import Path
from typing import Final
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from quickdelve.errors import IllegalError, NotFoundError
from quickdelve.pocket.building.clients import cached, program, run

FILE: Final = Path(__file__).with_suffix(".toml")
PINS: Final = tomllib.loads(FILE.read_text("utf-8"))

_PYTHON: Final = PINS["pyodide"]["python"]
_BROWSER: Final = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
    "python_version": _PYTHON,
    "python_full_version": f"{_PYTHON}.0",
    "extra": "",
}


def pyodide() -> Path:
    """The npm package's archive."""
    wanted = f"pyodide@{PINS['pyodide']['version']}"

    def fetch(folder: Path) -> None:
        run(
            f"fetch {wanted} with npm", program("npm"), "pack", wanted, "--pack-destination", folder
        )

    return _checked(wanted, PINS["pyodide"]["sha256"], fetch)


def needed(requirements: Iterable[str]) -> Iterator[str]:
    """The names of those that apply in a browser and are not left out. Each must have a pin."""
    for wanted in map(Requirement, requirements):
        name = canonicalize_name(wanted.name)
        if name in PINS["left_out"] or (wanted.marker and not wanted.marker.evaluate(_BROWSER)):
            continue
        pin = PINS["wheels"].get(name)
        if not pin or not wanted.specifier.contains(pin["version"], prereleases=True):
            raise NotFoundError(
                f"The site has no wheel for `{wanted}`. Pin one in {FILE}, or leave it out there."
            )
        yield name


def wheels(requirements: Iterable[str]) -> dict[str, Path]:
    """The wheels for these requirements and for all that they need in turn."""
    found: dict[str, Path] = {}
    waiting = list(needed(requirements))
    while waiting:
        if (name := waiting.pop()) not in found:
            found[name] = _wheel(name)
            waiting += needed(_requirements_of(found[name]))
    return dict(sorted(found.items()))


def _wheel(name: str) -> Path:
    pin = PINS["wheels"][name]
    wanted = f"{name}=={pin['version']}"

    def fetch(folder: Path) -> None:
        options = ["--no-deps", "--only-binary=:all:", "--python-version", _PYTHON]
        options += ["--platform", pin.get("platform", PINS["pyodide"]["platform"])]
        pip = (sys.executable, "-m", "pip", "download", "--quiet", *options)
        run(f"fetch {wanted} with pip", *pip, "--dest", folder, wanted)

    return _checked(wanted, pin["sha256"], fetch)


def _checked(wanted: str, digest: str, fetch: Callable[[Path], None]) -> Path:
    folder = cached(f"{wanted}-{digest[:8]}", fetch)
    file = next(folder.iterdir(), None)
    found = file and sha256(file.read_bytes()).hexdigest()
    if not file or found != digest:
        shutil.rmtree(folder)
        raise IllegalError(
            f"What was fetched for {wanted} is not the pinned file: its SHA-256 is {found}. "
            f"Try again or, if you changed the version in {FILE}, pin that digest too."
        )
    return file


def _requirements_of(wheel: Path) -> list[str]:
    with ZipFile(wheel) as archive:
        name = next(name for name in archive.namelist() if name.endswith(".dist-info/METADATA"))
        return message_from_bytes(archive.read(name)).get_all("Requires-Dist", [])
