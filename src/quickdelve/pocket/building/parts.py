"""The site's files, each named after its content."""

import gzip
from collections.abc import Mapping
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Final, Literal, TypeAlias

When: TypeAlias = Literal["first", "start", "later"]
"""A file is fetched with the first screen, before Python starts, or when it is first wanted."""

FOLDER: Final = "parts"
TYPES: Final = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wasm": "application/wasm",
}


class Parts:
    """`listed` tells the shell how to fetch each by name; see `shell/downloads.js`."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self.listed: dict[str, dict[str, str | int]] = {}

    def add(self, files: Mapping[str, bytes], when: When, *, packed: bool = False) -> str:
        """Put files side by side in a folder of their own, and return its path.

        A packed file does not end in `.gz`, which some hosts would unpack on the way.
        """
        digest = sha256(b"".join(sha256(content).digest() for content in files.values()))
        folder = f"{FOLDER}/{digest.hexdigest()[:12]}"
        for name, content in files.items():
            path = PurePosixPath(folder, PurePosixPath(name).name)
            source = f"{path}.packed" if packed else str(path)
            sent = self.contents[source] = gzip.compress(content, 6, mtime=0) if packed else content
            self.listed[name] = {
                "path": str(path),
                "from": source,
                "size": len(sent),
                "sha256": sha256(sent).hexdigest(),
                "type": TYPES.get(path.suffix, "application/octet-stream"),
                "when": when,
            }
        return folder

    def add_one(self, name: str, content: bytes, when: When, *, packed: bool = False) -> str:
        self.add({name: content}, when, packed=packed)
        return str(self.listed[name]["path"])

    def size(self, *when: When) -> int:
        return sum(int(file["size"]) for file in self.listed.values() if file["when"] in when)
