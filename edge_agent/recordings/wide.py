"""Tables with a row for each sample and a column for each signal."""

from collections.abc import Iterator

import polars as pl

from edge_agent.core.site import Site
from edge_agent.recordings import headers, signals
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
        self.complete = bool(self.columns) and self.columns.keys() >= set(signals.needed(site))
        self._quality = {name: self._quality_of(c.index) for name, c in self.columns.items()}

    @property
    def used(self) -> set[int]:
        return self.taken | {index for index in self._quality.values() if index is not None}

    def _quality_of(self, column: int) -> int | None:
        header = headers.split(self.table.headers[column])[0]
        names = (f"{header} quality", f"{header}.quality", "quality", "dataquality")
        for index in headers.find(self.table.headers, names):
            # The quality of rock is another matter, so the cells must look like a historian's.
            cells = [cell.lower() for cell in self.table.sample(index)]
            codes = any(c == "192" or c.startswith(("good", "bad")) for c in cells)
            if index not in self.taken and (codes or set(cells) == {"0"}):
                return index
        return None

    def check(self, findings: Findings, time: tuple[int, ...]) -> None:
        """Refuse a table that lacks a needed signal, and tell which columns are used."""
        table, site = self.table, self._site
        for name in site.signals:
            if column := self.columns.get(name):
                header = table.headers[column.index]
                signals.tell_use(table.name, site, name, header, column.factor, findings)
            else:
                signals.absent(table.name, site, name, table.headers, findings)
        if not self.columns:
            signals.refuse_absent(table.name, site, next(iter(site.signals)), table.headers)
        if time and (names := [table.headers[index] for index in time]) != ["time"]:
            findings.count(f"Used {' and '.join(map(quote, names))} as time", "file", 1, table.name)
        used = {*time, *self.used}
        if rest := [header for i, header in enumerate(table.headers) if header and i not in used]:
            more = f" and {len(rest) - 3} more" if rest[3:] else ""
            what = f"Left out: no signal names {', '.join(map(quote, rest[:3]))}{more}"
            findings.count(what, "file", 1, table.name)

    def values(self, batch: pl.DataFrame, findings: Findings) -> Iterator[pl.Series]:
        """Each signal's column of Rows."""
        table, rows = self.table, batch["row"]
        for name in self._site.signals:
            if (column := self.columns.get(name)) is None:
                yield pl.repeat(None, len(batch), dtype=pl.Float64, eager=True).alias(f"={name}")
                continue
            values = self._numbers.parse(batch, column.index, findings)
            values = signals.usable(
                values, rows, table.name, self._site, name, column.factor, findings
            )
            if (quality := self._quality[name]) is not None:
                bad = ~signals.good(batch[str(quality)], table.headers[quality])
                why = f"No value: {name} is bad by {quote(table.headers[quality])}"
                findings.rows(why, table.name, rows.filter(bad))
                values = values.set(bad, None)
            yield values.alias(f"={name}")
