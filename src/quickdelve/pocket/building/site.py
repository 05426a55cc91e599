"""Writing the site."""

import json
import re
import shutil
from importlib.metadata import requires
from pathlib import Path
from typing import Final, NamedTuple

from quickdelve.errors import IllegalError, MalformedError
from quickdelve.pocket.building import bundles, pins
from quickdelve.pocket.building.clients import program
from quickdelve.pocket.building.drawn_ahead import artist
from quickdelve.pocket.building.parts import FOLDER, Parts
from quickdelve.web.render import templates

_SHELL: Final = Path(__file__).parents[1] / "shell"
_SERVICE_WORKER: Final = "service-worker.js"
_PAPER: Final = "#efe3c8"
_ICON_SIDES: Final = (192, 512)


class Built(NamedTuple):
    """How many bytes a visitor fetches before the first move, and how many there are."""

    to_play: int
    in_all: int


def build_site(folder: Path, base: str = "/") -> Built:
    """`folder` must be new, empty or an earlier site. Files that are not ours are left in it."""
    base = _checked_base(base)
    if folder.is_file() or (any(folder.glob("[!.]*")) and not (folder / _SERVICE_WORKER).exists()):
        raise IllegalError(f"{folder} holds other things. Name a new or empty folder.")
    parts = Parts()
    lock = _add_python(parts)
    files = _pages(parts, base, lock)
    try:
        _write(folder, parts.contents | files)
    except OSError as error:
        raise IllegalError(f"Cannot write the site to {folder}: {error.strerror}.") from error
    to_play = sum(map(len, files.values())) + parts.size("first", "start")
    return Built(to_play, to_play + parts.size("later"))


def _checked_base(base: str) -> str:
    steps = [step for step in base.split("/") if step]
    if not all(re.fullmatch(r"[\w.~%-]+", step) and step.strip(".") for step in steps):
        raise MalformedError(f"`{base}` is no folder of a site. Write it as /quickdelve/.")
    return "/".join(["", *steps, ""])


def _add_python(parts: Parts) -> object:
    """Returns Pyodide's list of packages, emptied so that it never looks for one elsewhere."""
    for name in ("npm", "node"):
        program(name)
    theirs = bundles.third_party(pins.wheels(requires("quickdelve") or ()))
    runtime = {f"runtime/{n}": (theirs / "runtime" / n).read_bytes() for n in bundles.RUNTIME}
    parts.add(runtime, "start", packed=True)
    parts.add_one("app", bundles.own_bundle(theirs), "start", packed=True)
    for bundle in sorted((theirs / "bundles").iterdir()):
        is_later = bundle.name in pins.PINS["later"]
        content = bundles.joined(bundle)
        parts.add_one(bundle.name, content, "later" if is_later else "start", packed=True)
    return json.loads((theirs / "runtime" / bundles.LOCK).read_bytes()) | {"packages": {}}


def _pages(parts: Parts, base: str, lock: object) -> dict[str, bytes]:
    """The few files whose names never change. The service worker is last, as it announces all."""
    scripts = {path.name: path.read_bytes() for path in sorted(_SHELL.iterdir())}
    own = scripts.pop(_SERVICE_WORKER)
    shell = parts.add({f"shell/{name}": content for name, content in scripts.items()}, "first")
    release = {"files": parts.listed, "later": list(pins.PINS["later"]), "lock": lock}
    with artist(parts) as drawing:
        drawing.print_samples()
        icons = {side: drawing.icon(side, _PAPER) for side in _ICON_SIDES}
        first_screen = drawing.first_screen()
        index = templates.get_template("shell.html").render(
            first_screen, shell=shell, release=release, icon=icons[192], color=_PAPER
        )
        not_found = templates.get_template("not-found.html").render(base=base, shell=shell)
    known = f"const RELEASE = {json.dumps(release)};\nconst INDEX = {json.dumps(index)};\n"
    return {
        ".nojekyll": b"",
        "404.html": not_found.encode(),
        "manifest.webmanifest": json.dumps(_manifest(icons)).encode(),
        "index.html": index.encode(),
        _SERVICE_WORKER: known.encode() + scripts["downloads.js"].replace(b"export ", b"") + own,
    }


def _manifest(icons: dict[int, str]) -> dict[str, object]:
    return {
        "name": "Quickdelve",
        "start_url": ".",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {"src": path, "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
            for side, path in icons.items()
        ],
    }


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    current = {(folder / name).parent for name in files}
    for old in set((folder / FOLDER).glob("[0-9a-f]" * 12)) - current:
        shutil.rmtree(old)
