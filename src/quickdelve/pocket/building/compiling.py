"""Run inside Pyodide by `compile.mjs`. Without bytecode, each start would compile everything."""

import marshal
import sys
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZipFile

# Bytecode that is taken on trust, since its source cannot change.
_HEADER = MAGIC_NUMBER + b"\1" + bytes(11)
_NEVER_IMPORTED = (
    *("_pyrepl/", "unittest/", "xmlrpc/", "wsgiref/", "pdb.", "bdb.", "doctest.", "pickletools."),
    *("imaplib.", "mailbox.", "smtplib.", "ftplib.", "poplib.", "optparse.", "http/server."),
)
_WITHOUT_DOCSTRINGS = 2


def libraries() -> None:
    """`/app` is the folder of other people's parts."""
    standard = Path("/app/runtime/python_stdlib.zip")
    with ZipFile(standard) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(standard, "w") as archive:
        for name, content in files.items():
            if name.endswith(".py") and not name.startswith(_NEVER_IMPORTED):
                with archive.open(f"{name}c", "w") as file:
                    file.write(_bytecode(content, name, _WITHOUT_DOCSTRINGS))
    for bundle in Path("/app/bundles").iterdir():
        for path in list(bundle.rglob("*.py")):
            name = f"/libraries/{path.relative_to(bundle)}"
            # numpy joins docstrings as it starts.
            level = 0 if bundle.name == "numpy" else _WITHOUT_DOCSTRINGS
            compiled = _bytecode(path.read_bytes(), name, level)
            if path.stem == "__init__":  # anyio finds its lazy imports by reading its own.
                _cache(path, compiled)
            else:
                path.with_suffix(".pyc").write_bytes(compiled)
                path.unlink()


def app() -> None:
    for path in list(Path("/app").rglob("*.py")):
        _cache(path, _bytecode(path.read_bytes(), str(path), 0))
        path.write_bytes(b"")  # Pages and games are found by their files' names.
    sys.path[:0] = ["/app", "/libraries"]
    from quickdelve.pocket.inside.starting import prepare

    prepare()


def _cache(source: Path, compiled: bytes) -> None:
    path = Path(cache_from_source(source))
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(compiled)


def _bytecode(source: bytes, name: str, level: int) -> bytes:
    return _HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=level))
