"""The cells of files that know their own types: workbooks and Parquet."""

import logging
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import fastexcel
import polars as pl

from edge_agent.core.errors import Refusal
from edge_agent.recordings import limits
from edge_agent.recordings.findings import Findings, quote

# It warns of each empty column, which the account covers.
logging.getLogger("fastexcel").setLevel(logging.ERROR)

_PARQUET_ROWS = 250_000
_EXTENT = re.compile(rb'<dimension ref="\w+:([A-Z]+)(\d+)"')


@dataclass(frozen=True)
class SheetGrid:
    path: Path
    sheet: str
    name: str
    separator: str = ""

    def top_rows(self) -> list[list[str]]:
        sheet = fastexcel.read_excel(self.path).load_sheet(
            self.sheet, header_row=None, skip_rows=0, n_rows=limits.TOP_ROWS + 20, dtypes="string"
        )
        return _texts(sheet.to_polars())

    def frames(
        self, skip: int, width: int, columns: Sequence[int], findings: Findings
    ) -> Iterator[pl.DataFrame]:
        sheet = fastexcel.read_excel(self.path).load_sheet(
            self.sheet,
            header_row=None,
            skip_rows=skip,
            schema_sample_rows=None,
            use_columns=lambda column: column.index in columns,
        )
        if sheet.height:
            names = [str(column.index) for column in sheet.selected_columns]
            frame = sheet.to_polars()
            yield frame.rename(dict(zip(frame.columns, names, strict=True)))


@dataclass(frozen=True)
class ParquetGrid:
    path: Path
    name: str
    separator: str = ""

    def top_rows(self) -> list[list[str]]:
        frame = pl.scan_parquet(self.path, glob=False).head(20).collect()
        return [frame.columns, *_texts(frame)]

    def frames(
        self, skip: int, width: int, columns: Sequence[int], findings: Findings
    ) -> Iterator[pl.DataFrame]:
        rows = pl.scan_parquet(self.path, glob=False)
        count = rows.select(pl.len()).collect().item()
        rows = rows.select(pl.nth(i).alias(str(i)) for i in columns if i < width)
        for start in range(skip - 1, count, _PARQUET_ROWS):
            yield rows.slice(start, _PARQUET_ROWS).collect()


def open_sheets(path: Path, wanted: str | None) -> list[SheetGrid]:
    if path.suffix.lower() != ".xls":
        _check_size(path)
    sheets = fastexcel.read_excel(path).sheet_names
    if wanted is not None and wanted not in sheets:
        raise Refusal(f"{path}: no sheet {quote(wanted)}; it has {', '.join(map(quote, sheets))}")
    return [
        SheetGrid(path, sheet, f"{path}, sheet {quote(sheet)}" if len(sheets) > 1 else str(path))
        for sheet in sheets
        if wanted in (None, sheet)
    ]


def _check_size(path: Path) -> None:
    """A sheet is unpacked whole, with room for every cell up to its farthest."""
    with zipfile.ZipFile(path) as book:
        if sum(part.file_size for part in book.infolist()) > limits.WORKBOOK_BYTES:
            raise Refusal(f"{path}: unpacks to over {limits.WORKBOOK_BYTES >> 20} MiB; save as CSV")
        for name in book.namelist():
            with book.open(name) as part:
                extent = _EXTENT.search(part.read(4096))
            if extent:
                width = sum((c - 64) * 26**i for i, c in enumerate(reversed(extent[1])))
                if width * int(extent[2]) > limits.SHEET_CELLS:
                    raise Refusal(
                        f"{path}: a sheet reaches to {(extent[1] + extent[2]).decode()}, over "
                        f"{limits.SHEET_CELLS:,} cells; delete stray cells or save as CSV"
                    )


def _texts(frame: pl.DataFrame) -> list[list[str]]:
    return [["" if cell is None else str(cell) for cell in row] for row in frame.rows()]
