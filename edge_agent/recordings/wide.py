"""Tables with a row for each sample and a column for each signal."""

import numpy as np
import polars as pl

from edge_agent.core.site import Site
from edge_agent.recordings import headers, layouts, signals
from edge_agent.recordings.findings import Findings, quote
from edge_agent.recordings.numerals import Numbers
from edge_agent.recordings.table import Table


class Wide:
    def __init__(self, table: Table, site: Site) -> None:
        self.table, self._site = table, site
        self._numbers = Numbers(table, site.recordings.decimal)
        self.columns = {
            name: column
            for name, signal in site.signals.items()
            if (column := signals.find_column(table, signals.names_of(site, name), signal.unit))
        }
        self.taken = {column.index for column in self.columns.values()}
        known = {*self.columns, *signals.derivable(site, self.columns)}
        self.complete = bool(known) and known >= site.needed_signals
        self._quality = {name: self._quality_of(c.index) for name, c in self.columns.items()}
        self.used = self.taken | {index for index in self._quality.values() if index is not None}

    def _quality_of(self, column: int) -> int | None:
        settings, header = self._site.recordings, headers.split(self.table.headers[column])[0]
        shared = [settings.quality] if settings.quality else ["quality", "dataquality"]
        names = (f"{header} quality", f"{header}.quality", *shared)
        for index in headers.find(self.table.headers, names):
            # The quality of rock is another matter, so the cells must look like a historian's.
            cells = [cell.lower() for cell in self.table.sample(index)]
            codes = any(c == "192" or c.startswith(("good", "bad")) for c in cells)
            meant = settings.quality or settings.good or codes or set(cells) == {"0"}
            if index not in self.taken and meant:
                return index
        return None

    def check(self, findings: Findings, time: tuple[int, ...]) -> None:
        """Refuse a table that lacks a needed signal, and tell which columns are used."""
        table = self.table
        found = {name: (table.headers[c.index], c.factor) for name, c in self.columns.items()}
        signals.check_found(table.name, self._site, found, table.headers, findings)
        table.tell_columns(time, self.used, findings)

    def values(self, batch: pl.DataFrame, findings: Findings) -> list[pl.Series]:
        """Each signal's column of Rows."""
        table, site, rows, values = self.table, self._site, batch["row"], {}
        for name, column in self.columns.items():
            raw = self._numbers.parse(batch, column.index, findings).to_numpy()
            values[name] = signals.usable(
                raw, rows, table.name, site, name, column.factor, findings
            )
            if (quality := self._quality[name]) is not None:
                bad = layouts.bad(batch[str(quality)], site.recordings.good)
                why = f"No value: {name} is bad by {quote(table.headers[quality])}"
                findings.rows(why, table.name, rows.filter(bad))
                values[name][bad] = np.nan
        return signals.columns(values, rows, table.name, site, findings)
