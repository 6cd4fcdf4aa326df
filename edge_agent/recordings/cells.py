"""Values as they are written into a CSV file that someone will open in a spreadsheet."""

import functools
import math
from collections.abc import Iterable
from datetime import datetime, timedelta

import msgspec
import numpy as np

Cell = float | int | bool | str | None

_EPOCH, _MILLISECOND = datetime(1970, 1, 1), timedelta(milliseconds=1)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def text(words: str) -> str:
    """The words on one line, behind an apostrophe if a spreadsheet would run them."""
    line = " ".join(words.splitlines())
    return f"'{line}" if line.lstrip().startswith(_FORMULA_STARTS) else line


def time(seconds: float, elapsed: bool = False) -> float | str:
    """A sample's time in ISO 8601 without an offset, or as seconds if the recording had those."""
    if elapsed:
        return round(float(seconds), 9)
    # Always in milliseconds, as a column that mixes precisions defeats some date parsers.
    return (_EPOCH + _MILLISECOND * round(seconds * 1e3)).isoformat("T", "milliseconds")


def cell(value: Cell) -> str:
    """A number in full, a truth value as 1 or 0, safe text, or nothing for an unknown value."""
    if isinstance(value, float | np.floating):
        return repr(float(value)) if math.isfinite(value) else ""
    if isinstance(value, str):
        return text(value)
    if value is None:
        return ""
    return str(int(value))


def line(row: Iterable[Cell]) -> bytes:
    """A row of CSV."""
    # The inside of a JSON array is CSV too, and msgspec writes floats ten times faster than repr.
    items = [c if type(c) is float and c - c == 0 else _verbatim(c) for c in row]
    return msgspec.json.encode(items)[1:-1] + b"\n"


@functools.lru_cache(256, typed=True)
def _verbatim(value: Cell) -> msgspec.Raw:
    words = cell(value)
    if "," in words or '"' in words:
        words = '"' + words.replace('"', '""') + '"'
    return msgspec.Raw(words.encode(errors="replace"))
