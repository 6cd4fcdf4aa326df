"""The recorder's folder: one open file, packed earlier ones, and a cap on them all."""

import codecs
import contextlib
import errno
import gzip
import os
import shutil
import time
from pathlib import Path
from typing import BinaryIO

from edge_agent.core.files import replacing, write_atomically
from edge_agent.recordings import own_format

_LARGEST_FILE = 4_000_000

RESERVE = 100_000_000
"""Bytes that recordings leave free for checkpoints, the logbook and a deploy. On a disk of under
a gigabyte, a tenth of it."""


class RecorderFolder:
    """A file is only ever added to, and is removed only once its packed copy is on the disk."""

    def __init__(self, folder: Path, cap: int, header: bytes) -> None:
        self._folder, self._cap, self._header = folder, cap, codecs.BOM_UTF8 + header
        self._limit = min(cap // 10, _LARGEST_FILE)
        self._file: BinaryIO | None = None
        self._path: Path | None = None
        self._size = self._part = self.run = 0

    def give_way(self) -> bool:
        """Delete the oldest recordings while the reserve is short. Says whether any went."""
        deleted = False
        if self._folder.is_dir():
            # A file or two more than the reserve needs, so that recording can go on.
            for path in self._files() if self._spare() < self._limit else ():
                if path != self._path and self._spare() < 2 * self._limit:
                    path.unlink()
                    deleted = True
        return deleted

    def require_room(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        if self._spare() < 0:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def _spare(self) -> int:
        disk = shutil.disk_usage(self._folder)
        return disk.free - min(RESERVE, disk.total // 10)

    def make_ready(self, may_rotate: bool) -> None:
        """Have a file open that has room."""
        if self._file and self._size >= self._limit * (1 if may_rotate else 1.5):
            self.sync()
            self.close()
        # Someone may have carried the files off, the open one among them.
        if self._path and not self._path.exists():
            self.close()
        if self._file is None:
            self._start_file()

    def write(self, line: bytes) -> None:
        assert self._file is not None
        self._size += self._file.write(line)

    def sync(self) -> None:
        if self._file:
            self._file.flush()
            os.fsync(self._file.fileno())

    def close(self) -> None:
        """After a failed write the file may end in half a line, so it is never opened again."""
        file, self._file = self._file, None
        with contextlib.suppress(OSError):
            if file:
                file.close()
            # A disk that stays full must not fill the folder with files that hold no row.
            if self._path and self._path.stat().st_size <= len(self._header):
                self._path.unlink()
        self._path = None

    def _start_file(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        # Names order the files, so they must rise even if the clock has gone back.
        newest = max(map(own_format.run_of, self._files()), default=0)
        self.run = self.run or max(int(time.strftime("%Y%m%d%H%M%S", time.gmtime())), newest + 1)
        for unfinished in self._folder.glob(".facecast-*.partial"):
            unfinished.unlink()
        for path in self._files():
            if path.suffix == ".csv":
                # Without room for the packed copy, the file stays as it is.
                with contextlib.suppress(OSError):
                    self._pack(path)
        self._prune()
        self._part += 1
        path = self._folder / own_format.file_name(self.run, self._part)
        write_atomically(path, self._header)
        self._file, self._path, self._size = path.open("ab"), path, len(self._header)

    def _files(self) -> list[Path]:
        return sorted(filter(own_format.named, self._folder.iterdir()))

    def _pack(self, path: Path) -> None:
        with (
            replacing(own_format.packed(path)) as partial,
            partial.open("wb") as file,
            gzip.GzipFile(path.name, "wb", 6, file) as packed,
            path.open("rb") as plain,
        ):
            shutil.copyfileobj(plain, packed)
        path.unlink()

    def _prune(self) -> None:
        sizes = {path: path.stat().st_size for path in self._files()}
        # The new file needs room, and so does its packed copy.
        excess = sum(sizes.values()) + 3 * self._limit - self._cap
        for path, size in sizes.items():
            if excess <= 0:
                break
            path.unlink()
            excess -= size
