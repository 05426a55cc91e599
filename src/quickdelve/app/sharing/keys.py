"""Who may come in while sharing is on. The keys have a file of their own, outside every export."""

import os
import secrets
import tempfile
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final, Literal, TypeAlias

from pydantic import Field, TypeAdapter, ValidationError

from quickdelve.app.computer.folders import data_folder
from quickdelve.content.definitions import Model
from quickdelve.errors import IllegalError, StoreError
from quickdelve.store.files import put_in_place

Role: TypeAlias = Literal["owner", "invitation", "seat", "watcher"]

# A television's key is typed with a remote, so it has no capitals and no two signs that look alike.
_SIGNS: Final = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH: Final = 26  # 128 bits.


def _secret() -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(_LENGTH))


class Key(Model):
    """An `invitation` lets a child pick `heroes`, and so get a `seat`. A `watcher` only looks.

    All but the owner's open one `table`, which is a campaign's id. An invitation that was printed
    before any game was open has none yet. `id` names a key without giving it away.
    """

    role: Role
    table: int | None = None
    heroes: tuple[str, ...] = ()
    device: str = ""
    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    secret: str = Field(default_factory=_secret, min_length=_LENGTH, repr=False)


_FILE = TypeAdapter(tuple[Key, ...])


class Keyring:
    """Every change is on the disk before it takes effect."""

    def __init__(self) -> None:
        self.path = data_folder() / "sharing.json"
        self._lock = threading.RLock()
        try:
            self._keys = _FILE.validate_json(self.path.read_bytes())
        except (OSError, ValidationError):
            self._keys = ()  # All that is lost is that everyone scans a new code.

    def find(self, secret: str) -> Key | None:
        """Every key is compared in full, so the time taken tells nothing about any."""
        given = secret.encode(errors="replace")
        found = [key for key in self._keys if secrets.compare_digest(key.secret.encode(), given)]
        return found[0] if found else None

    def key_for(self, role: Role, table: int | None = None) -> Key:
        """The same one each time, until it is renewed."""
        with self._lock:
            if not self._having(role, table):
                self._change(add=[Key(role=role, table=table)])
            return self._having(role, table)[0]

    def lead_to(self, key: Key, table: int | None) -> Key:
        """An invitation that has no table yet gets this one, for good."""
        with self._lock:
            if table is None or key not in self._having("invitation", None):
                return key
            self._change(drop=[key], add=[settled := key.but(table=table)])
            return settled

    def seats(self, table: int | None) -> list[Key]:
        return self._having("seat", table)

    def held_at(self, table: int | None) -> dict[str, str]:
        """The device that plays each hero who has been picked."""
        return {hero: seat.device for seat in self.seats(table) for hero in seat.heroes}

    def sit(self, key: Key, heroes: Sequence[str], device: str) -> Key:
        """A new seat for an invitation, or other heroes for a seat."""
        with self._lock:
            if key not in self._keys:
                raise IllegalError("This seat has just changed. Scan the code again.")
            if (set(heroes) - set(key.heroes)) & set(self.held_at(key.table)):
                raise IllegalError("Someone else has just picked that hero. Pick another!")
            seat = key if key.role == "seat" else Key(role="seat", table=key.table, device=device)
            picked = seat.but(heroes=tuple(heroes))
            self._change(drop=[seat], add=[picked])
            return picked

    def take_back(self, seat: str) -> None:
        """Free a seat's heroes, and shut its screen out."""
        with self._lock:
            self._change(drop=[key for key in self._keys if (key.role, key.id) == ("seat", seat)])

    def renew(self) -> None:
        """Shut out every screen, at every table."""
        with self._lock:
            self._change(drop=self._keys, add=[Key(role="owner")])

    def _having(self, role: Role, table: int | None) -> list[Key]:
        return [key for key in self._keys if (key.role, key.table) == (role, table)]

    def _change(self, drop: Sequence[Key] = (), add: Iterable[Key] = ()) -> None:
        keys = (*(key for key in self._keys if key not in drop), *add)
        try:
            _write_privately(self.path, _FILE.dump_json(keys, indent=1))
        except OSError as error:
            raise StoreError(
                f"Cannot keep the keys in {self.path}: {error.strerror}. Nothing was changed. "
                "Check that the disk has room and that the folder can be written to."
            ) from error
        self._keys = keys


def _write_privately(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=path.name)  # With mode 600.
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        put_in_place(Path(draft), path)
    finally:
        with suppress(FileNotFoundError):
            Path(draft).unlink()
