"""What the reader refuses at once. Each limit lies well above real use."""

from edge_agent.core.errors import Refusal

FILES = 100_000
FOLDER_DEPTH = 8
COLUMNS = 10_000
LINE_CHARACTERS = 1_000_000
TOP_ROWS = 100
"""The header must be among this many first rows."""

UNUSED_ROWS = 3_000_000
"""Rows in one file that hold no data. A spreadsheet pads to a million at most."""

WORKBOOK_BYTES = 1 << 30
SHEET_CELLS = 50_000_000
VALUES_IN_MEMORY = 400_000_000
GEOLOGY_ROWS = 100_000

VALUES_BESIDE_SIGNALS = 3
"""A row's times and its number."""

KEPT_VALUES = 8_000_000
"""So many values are kept from the first pass through the files. Later files are read twice."""


def check_memory(name: str, rows: int, values_in_a_row: int) -> None:
    if rows * values_in_a_row > VALUES_IN_MEMORY:
        raise Refusal(
            f"{name}: {rows:,} rows would take more than {VALUES_IN_MEMORY * 8 / 1e9:g} GB of "
            "memory; use fewer rows or signals"
        )
