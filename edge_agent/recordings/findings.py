"""The account of what a run read, used and left out."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import polars as pl

Tell = Callable[[str], None]

_WHOLE = "whole table"


def silent(_: str) -> None:
    """The Tell of a caller that wants no account."""


def quote(value: object) -> str:
    """A cell or header as a message shows it: short, and without control characters."""
    text = str(value)
    return repr(text if len(text) <= 60 else f"{text[:60]}…")


class Findings:
    """Tells each kind of finding once, with its count and its first place, if anyone listens."""

    def __init__(self, tell: Tell = silent) -> None:
        self.tell = tell
        self.tables, self.folder = 0, ""
        """How many tables are read, and the folder of them all, which places need not repeat."""
        self._findings: dict[tuple[str, str], tuple[int, str]] = {}

    def count(self, what: str, noun: str, count: int, place: str) -> None:
        if count:
            total, first = self._findings.get((what, noun), (0, place))
            self._findings[what, noun] = total + count, first

    def table(self, what: str, table: str) -> None:
        """Count a finding about a whole table. One that holds for all is told with no place."""
        self.count(what, _WHOLE, 1, table)

    def rows(self, what: str, table: str, rows: "pl.Series", noun: str = "row") -> None:
        """Count these rows of a table, given by their numbers."""
        if len(rows):
            self.count(what, noun, len(rows), f"{table}, row {rows[0]}")

    def add(self, other: "Findings") -> None:
        for (what, noun), (count, place) in other._findings.items():
            self.count(what, noun, count, place)

    def close(self) -> None:
        for (what, noun), (count, place) in self._findings.items():
            if noun == _WHOLE and count == self.tables:
                self.tell(f"{what}.")
                continue
            noun = "file" if noun == _WHOLE else noun
            amount = f"1 {noun}," if count == 1 else f"{count:,} {noun}s, the first"
            self.tell(f"{what} ({amount} in {place.removeprefix(self.folder)}).")
        self._findings.clear()
