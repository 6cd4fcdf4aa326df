"""The model store: for each task an active, a shadow and a previous bundle.

A bundle is whole on disk before the index names it, and the index changes in one rename. So a
crash at any point leaves the old selection or the new.
"""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec

from edge_agent.core.errors import Refusal
from edge_agent.core.files import set_aside, write_atomically

FORMAT_VERSION = 1

Digest = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{32}$")]


class Roles(msgspec.Struct, frozen=True):
    active: Digest | None = None
    shadow: Digest | None = None
    previous: Digest | None = None

    probation: bool = False
    """Whether the active model still has to prove itself against the previous one."""


class _Index(msgspec.Struct):
    format_version: int
    tasks: dict[str, Roles] = {}


def digest(packed: bytes) -> str:
    return hashlib.sha256(packed).hexdigest()[:32]


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._index = folder / "index.json"

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.zip"

    def roles(self) -> dict[str, Roles]:
        if not self._index.exists():
            return {}
        try:
            index = msgspec.json.decode(self._index.read_bytes(), type=_Index)
        except (msgspec.MsgspecError, UnicodeError) as error:
            raise Refusal(f"{self._index} is corrupt ({error}); deploy the model again") from None
        if index.format_version > FORMAT_VERSION:
            raise Refusal(f"{self._index} is from a newer Facecast; upgrade, or deploy again")
        return index.tasks

    def assign(self, task: str, roles: Roles, bundles: Iterable[bytes] = ()) -> None:
        """Record `roles`, after storing `bundles`, and drop the bundles that lose their role."""
        try:
            tasks = self.roles()
        except Refusal:
            set_aside(self._index)
            tasks = {}
        for packed in bundles:
            write_atomically(self.path(digest(packed)), packed)
        before = _named(tasks)
        tasks[task] = roles
        write_atomically(self._index, msgspec.json.encode(_Index(FORMAT_VERSION, tasks)))
        for name in before - _named(tasks):
            self.path(name).unlink(missing_ok=True)


def _named(tasks: dict[str, Roles]) -> set[str]:
    return {name for r in tasks.values() for name in (r.active, r.shadow, r.previous) if name}
