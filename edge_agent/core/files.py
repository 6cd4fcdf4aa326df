"""Writes that a power cut cannot leave half done."""

import errno
import itertools
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from edge_agent.core.outputs import Text


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which replaces `path` at the end of the block.

    After an error or a crash at any point, `path` holds its old content or all of the new.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        yield partial
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    if os.name == "posix":  # Only there can a folder be opened, to make the rename durable.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(content)


def overwrite(path: Path, content: bytes) -> None:
    """Write over a file of the same size, which a power cut can leave torn. Else replace it.

    It needs no free space, and wears the drive a tenth as much as a new file and a rename.
    """
    if not path.exists() or path.stat().st_size != len(content):
        write_atomically(path, content)
        return
    with path.open("r+b", buffering=0) as file:
        file.write(content)
        os.fdatasync(file.fileno())


def append_durably(path: Path, content: bytes) -> None:
    """Add lines to a log. A last line that a crash or a full disk cut short is ended first."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        if file.tell():
            file.seek(-1, os.SEEK_END)
            if file.read(1) != b"\n":
                content = b"\n" + content
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def blocking_folder(folder: Path) -> Path | None:
    """`folder`, or its nearest parent that exists, if files could not be made there."""
    nearest = next(
        path for path in (folder, *folder.absolute().parents) if os.access(path, os.F_OK)
    )
    return None if nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK) else nearest


def cannot_write(folder: Path, error: OSError) -> Text:
    """Why a write into `folder` failed, and what to do."""
    cause = error.strerror or str(error)
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Text(
            f"the disk under {folder} is full ({cause}); free some space",
            f"{folder} 所在的磁盘已满（{cause}），请清理空间",
        )
    return Text(
        f"cannot write in {folder} ({cause}); check the disk and the folder's permissions",
        f"无法写入 {folder}（{cause}），请检查磁盘和文件夹权限",
    )


def set_aside(path: Path) -> Path:
    """Rename a file that cannot be used, so that it is kept and nothing overwrites it."""
    names = (path.with_name(f"{path.name}.set-aside-{number}") for number in itertools.count(1))
    return path.rename(next(name for name in names if not name.exists()))
