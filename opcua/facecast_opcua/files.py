"""Reads and writes this package's files, with errors that name the file."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from facecast_opcua.errors import OpcUaError


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise OpcUaError(f"cannot read {path}: {error.strerror}") from None


def write_file(path: Path, data: bytes, mode: int = 0o644) -> None:
    """After a power cut the file holds its old content or all of the new."""
    draft = path.with_name(f".{secrets.token_hex(4)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OpcUaError(f"cannot write {path}: {error.strerror}") from None
