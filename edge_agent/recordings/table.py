"""A table in any kind of file: its header, its units and its rows."""

import contextlib
import csv
import json
import re
import sys
import zipfile
import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import fastexcel
import polars as pl

from edge_agent.core.errors import Refusal
from edge_agent.core.recording_settings import TableSettings
from edge_agent.recordings import limits
from edge_agent.recordings.findings import Findings, quote
from edge_agent.recordings.headers import key, split
from edge_agent.recordings.text_grid import open_text
from edge_agent.recordings.typed_grids import ParquetGrid, open_sheets

_NUMBER = re.compile(r"[-+]?\.?\d(?!/[a-z])")
_SUMMARY = r"(?i)^\s*((grand |sub)?totals?|summe?|average|mean|min|max|合计|总计|平均值?)\W*$"


class Grid(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def separator(self) -> str:
        """Empty where cells have types of their own."""

    def frames(
        self, skip: int, width: int, columns: Sequence[int], findings: Findings
    ) -> Iterator[pl.DataFrame]:
        """The rows after the first `skip`. Columns are named by their index."""


@dataclass(frozen=True)
class Table:
    grid: Grid
    headers: list[str]

    units: list[str]
    """From the row under the header. All are empty if there is no such row."""

    packed_top_rows: str
    """The first few rows of data in one string, as thousands of tables may be open."""

    skip: int

    @property
    def name(self) -> str:
        return self.grid.name

    @property
    def top_rows(self) -> list[list[str]]:
        rows: list[list[str]] = json.loads(self.packed_top_rows)
        return rows

    def sample(self, column: int) -> list[str]:
        return [row[column] for row in self.top_rows if row[column]]

    def tell_columns(self, time: Sequence[int], used: Collection[int], findings: Findings) -> None:
        if time and (names := [self.headers[index] for index in time]) != ["time"]:
            findings.count(f"Used {' and '.join(map(quote, names))} as time", "file", 1, self.name)
        if rest := [h for i, h in enumerate(self.headers) if h and i not in used and i not in time]:
            more = f" and {len(rest) - 3} more" if rest[3:] else ""
            what = f"Left out: no signal names {', '.join(map(quote, rest[:3]))}{more}"
            findings.count(what, "file", 1, self.name)

    def batches(self, columns: Collection[int], findings: Findings) -> Iterator[pl.DataFrame]:
        """These columns, named by their index, and `row` as a spreadsheet would number it."""
        width, row, unused = len(self.headers), self.skip + 1, 0
        with _refusing(self.name):
            for raw in self.grid.frames(self.skip, width, sorted({0, *columns, width}), findings):
                frame = raw.with_row_index("row", row)
                row += len(frame)
                self._check_width(frame, findings)
                frame = self._data_rows(frame.drop(str(width), strict=False), findings)
                if (unused := unused + len(raw) - len(frame)) > limits.UNUSED_ROWS:
                    raise Refusal(f"{self.name}: over {limits.UNUSED_ROWS:,} rows hold no data")
                if len(frame):
                    yield frame

    def _check_width(self, frame: pl.DataFrame, findings: Findings) -> None:
        spill = frame.get_column(str(len(self.headers)), default=None)
        if spill is None or spill.null_count() == len(spill):
            return
        # A remark after a last column of numbers has shifted nothing. Anything else may have.
        long = spill.str.strip_chars() != ""
        shifted = spill.str.contains(r"^\s*[-+]?\d")
        if not any(map(_NUMBER.match, self.sample(-1))):
            shifted = long
        if shifted.any():
            raise Refusal(
                f"{self.name}, row {frame['row'].filter(shifted)[0]}: more cells than the "
                f"{len(self.headers)} headers, so columns may be shifted. Is there a decimal comma "
                f"or an unquoted {quote(self.grid.separator)} in a cell?"
            )
        findings.rows(
            "Ignored: a remark after the last column", self.name, frame["row"].filter(long)
        )

    def _data_rows(self, frame: pl.DataFrame, findings: Findings) -> pl.DataFrame:
        first = pl.col("0")
        empty = pl.all_horizontal(pl.exclude("row", "0").is_null())
        if frame.schema["0"] != pl.String:
            kinds = {"empty": empty & first.is_null()}
        else:
            names = [header for header in self.headers if header]
            last = frame.tail(10).filter(first.str.contains(_SUMMARY))["row"].to_list()
            kinds = {
                "empty": empty & (first.fill_null("").str.strip_chars() == ""),
                "the header again": first.str.strip_prefix("\ufeff").is_in(names),
                "a total under the table": pl.col("row").is_in(last),
            }
        for kind, rule in kinds.items():
            found = frame.select(rule.fill_null(False)).to_series()
            if found.any():
                if kind == "the header again":
                    self._check_same_headers(frame.filter(found))
                findings.rows(f"Left out: {kind}", self.name, frame["row"].filter(found))
                frame = frame.filter(~found)
        return frame

    def _check_same_headers(self, frame: pl.DataFrame) -> None:
        for column in frame.drop("row").unique(maintain_order=True).iter_columns():
            for cell in column.drop_nulls():
                if key(str(cell)) != key(self.headers[int(column.name)]):
                    row = frame["row"].filter(frame[column.name] == cell)[0]
                    raise Refusal(f"{self.name}, row {row}: another table starts; split the file")


def open_tables(
    path: Path, settings: TableSettings, names: Collection[str], findings: Findings
) -> list[Table]:
    """The file's tables. The header of each is the first row that has the most of `names`."""
    keys = {key(part) for name in names for part in (name, split(name)[0])} - {""}

    def scores(top_rows: list[list[str]]) -> list[int]:
        words = (
            [cell for cell in row if cell in keys or cell.strip("0123456789.,-: ")]
            for row in top_rows[: limits.TOP_ROWS]
        )
        return [len(keys & {key(p) for c in row for p in (c, split(c)[0])}) for row in words]

    tops: list[tuple[Grid, list[list[str]]]]
    with _refusing(str(path)):
        if {".zip", ".7z", ".rar", ".tar", ".tgz"} & {end.lower() for end in path.suffixes[-2:]}:
            raise Refusal(f"{path}: this is an archive; unpack it and name its folder")
        if path.suffix.lower() == ".parquet":
            parquet = ParquetGrid(path, str(path))
            tops = [(parquet, parquet.top_rows())]
        elif path.suffix.lower() in (".xlsx", ".xlsm", ".xls"):
            tops = [(sheet, sheet.top_rows()) for sheet in open_sheets(path, settings.sheet)]
        else:

            def merit(top_rows: list[list[str]]) -> tuple[int, int]:
                return max(scores(top_rows), default=0), len(top_rows[0]) if top_rows else 0

            tops = [open_text(path, settings.encoding, merit)]
    tables, known = [], [scores(top_rows) for _, top_rows in tops]
    for (grid, top_rows), marks in zip(tops, known, strict=True):
        if not any(cell.strip() for row in top_rows for cell in row):
            findings.count("Left out: empty", "table", 1, grid.name)
        elif any(marks) or not any(map(any, known)):
            widths = [sum(map(bool, row)) for row in top_rows]
            best = marks if any(marks) else widths
            tables.append(_table(grid, top_rows, best.index(max(best)), findings))
        else:
            findings.count("Left out: no known header", "sheet", 1, grid.name)
    return tables


def _table(grid: Grid, top_rows: list[list[str]], at: int, findings: Findings) -> Table:
    width = len(top_rows[at])
    if width > limits.COLUMNS:
        raise Refusal(f"{grid.name}: more than {limits.COLUMNS:,} columns; export fewer")
    if any("\0" in cell for cell in top_rows[at]):
        raise Refusal(f"{grid.name}: this is not text; if it is UTF-16, set `encoding: utf-16`")
    rows = [([cell.strip() for cell in row] + [""] * width)[:width] for row in top_rows[at:]]
    filled = [index for index, row in enumerate(rows) if index and any(row)]
    units, last = [""] * width, 0
    if filled and not any(map(_NUMBER.match, rows[filled[0]])) and _names_units(rows[filled[0]]):
        last = filled.pop(0)
        units = [cell.strip("[]()（）-–— ") for cell in rows[last]]
    findings.count("Left out: above the header", "row", at, grid.name)
    packed = json.dumps([rows[index] for index in filled[:12]], separators=(",", ":"))
    return Table(grid, [sys.intern(header) for header in rows[0]], units, packed, at + last + 1)


def _names_units(row: list[str]) -> bool:
    """A row of data with no number in front of any cell still has the digits of its time."""
    return not any(re.search(r"\d\d", cell) for cell in row)


@contextlib.contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise Refusal(
            f"{name}: not {getattr(error, 'encoding', 'readable')} text. Set `encoding` in the "
            "config's recordings or geology section, such as gbk, utf-16 or cp1252"
        ) from None
    except (
        OSError,
        EOFError,
        csv.Error,
        zlib.error,
        zipfile.BadZipFile,
        fastexcel.FastExcelError,
        pl.exceptions.PolarsError,
    ) as error:
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0][:200]
        raise Refusal(f"{name}: cannot be read ({cause}); copy or export it again") from None
