"""The files that a list of files and folders stands for."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from edge_agent.core.errors import Refusal
from edge_agent.recordings import limits
from edge_agent.recordings.findings import Findings

WORKBOOKS = (".xlsx", ".xlsm", ".xls")
_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".gz", ".parquet", *WORKBOOKS)


def list_files(paths: Sequence[Path], findings: Findings) -> list[Path]:
    """Each file once, in name order, with run-9 before run-10."""
    files: dict[Path, Path] = {}
    for path in map(Path, paths):
        if not (path.is_file() or path.is_dir()):
            raise Refusal(f"{path}: there is no such file or folder")
        for file in _walk(path, findings, 0) if path.is_dir() else [path]:
            if files.setdefault(file.resolve(), file) is not file:
                findings.count("Left out: named twice", "file", 1, str(file))
            if len(files) > limits.FILES:
                raise Refusal(f"{path}: more than {limits.FILES:,} files; name fewer")
    return sorted(files.values(), key=_name_order)


def shared_folder(files: Sequence[Path]) -> str:
    """What all these names start with, up to a slash."""
    folders = files[0].parents if files else ()
    return next((f"{f}/" for f in folders if all(file.is_relative_to(f) for file in files)), "")


def _walk(folder: Path, findings: Findings, depth: int) -> Iterator[Path]:
    if depth > limits.FOLDER_DEPTH:
        raise Refusal(f"{folder}: folders nest more than {limits.FOLDER_DEPTH} deep; name this one")
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise Refusal(f"{folder}: cannot be listed: {error.strerror}") from None
    for entry in entries:
        if entry.name.startswith((".", "~$")):
            findings.count("Left out: hidden or a lock file", "file", 1, str(entry))
        elif entry.is_dir():
            yield from _walk(entry, findings, depth + 1)
        elif entry.is_file() and entry.suffix.lower() in _SUFFIXES:
            yield entry
        else:
            findings.count("Left out: not CSV, TSV, xlsx, Parquet or gzip", "file", 1, str(entry))


def _name_order(path: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(path))
