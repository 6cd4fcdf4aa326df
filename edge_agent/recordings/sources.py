"""Which layout each table has, and the sources that come of them."""

from collections.abc import Collection, Sequence
from pathlib import Path

from edge_agent.core.errors import Refusal
from edge_agent.core.site import Site
from edge_agent.recordings import (
    enlight,
    headers,
    historian,
    layouts,
    limits,
    own_format,
    signals,
    times,
    twincat,
)
from edge_agent.recordings.exports import Export
from edge_agent.recordings.files import list_files, shared_folder
from edge_agent.recordings.findings import Findings, quote
from edge_agent.recordings.opening import keys_of, open_grids, tables_of
from edge_agent.recordings.own_files import is_own, own_sources
from edge_agent.recordings.table import Table
from edge_agent.recordings.timed import Source
from edge_agent.recordings.times import Times
from edge_agent.recordings.wide import Wide

_LABELS_WITHIN = 10  # Columns.


def find_tables(
    paths: Sequence[Path], site: Site, names: Collection[str], findings: Findings
) -> list[tuple[Table, bool]]:
    """The tables that have rows, and whether each file was named and not just found in a folder."""
    settings, named = site.recordings, set(map(Path, paths))
    usual = (*times.USUAL_HEADERS, *layouts.known_headers(settings), own_format.RUN)
    keys = keys_of([*names, *settings.time, *usual])
    tables, were_named = [], []
    files = list_files(paths, findings)
    for path in files:
        grids = open_grids(path, settings, keys)
        scope = twincat.scope_table(*grids[0][:2], site, findings) if grids else None
        for table in [scope] if scope else tables_of(grids, findings):
            if table.top_rows:
                tables.append(table)
                were_named.append(path in named)
            else:
                findings.count("Left out: no rows", "table", 1, table.name)
    findings.tables, findings.folder = len(tables), shared_folder(files)
    return list(zip(enlight.with_peaks_unpacked(tables), were_named, strict=True))


def find_sources(paths: Sequence[Path], site: Site, findings: Findings) -> list[Source]:
    """At least one source, and none of them empty."""
    names = [header for name in site.signals for header in signals.names_of(site, name)]
    settings = site.recordings
    own, logs, exports, clocks = [], [], list[Export](), list[Times]()
    for table, named in find_tables(paths, site, names, findings):
        if is_own(table, site):
            own.append(table)
            continue
        wide, layout = Wide(table, site), layouts.Log(table, settings)
        log = layout.named or (layout.found and not wide.columns)
        clock = None
        if columns := times.time_columns(table, site, wide.taken):
            clocks.append(clock := Times(table, columns, site, clocks))
        if not (clock or wide.columns or log or named or _tabular(table.top_rows)):
            findings.count("Left out: not a table", "file", 1, table.name)
            findings.tables -= 1
            continue
        if not (log or (wide.complete and clock)):
            refuse_other_layout(table, names)
        if not settings.row_per_cycle and times.lacks_time_of_day(table, columns):
            raise times.no_time_column(table)
        if clock and log:
            logs.append(clock)
        elif clock or settings.row_per_cycle or settings.untimed:
            exports.append(Export(wide, clock, len(exports), site, findings))
        else:
            raise times.no_time_column(table)
    sources, room = [], limits.KEPT_VALUES
    for export in exports:
        sources.append(export.source(room))
        room -= export.size
    sources += own_sources(own, site, findings)
    if logs:
        sources.append(historian.log_source(logs, site, findings))
    sources = [source for source in sources if source.count]
    for source in sources:
        if source.faster_s:
            steps = f"rows {source.faster_s:.3g} s apart to the last in each {site.period_s:g} s"
            findings.table(f"Resampled {steps}, keeping peaks for alarms", source.name)
    findings.close()
    if not sources:
        where = ", ".join(map(str, paths[:3])) or "no file was named"
        raise Refusal(
            f"{where}: no rows of data; name CSV, TSV, xlsx or Parquet files that have some"
        )
    if other := next((s for s in sources if s.elapsed != sources[0].elapsed), None):
        raise Refusal(
            f"{sources[0].name} and {other.name}: only one has dates, so their order is unknown; "
            "use them separately"
        )
    return sources


def name_all(sources: Sequence[Source]) -> str:
    return sources[0].name + (f" and {len(sources) - 1:,} more" if sources[1:] else "")


def refuse_other_layout(table: Table, names: Sequence[str]) -> None:
    """Refuse a table in which the signals' names are cells, and not headers."""
    for index, header in enumerate(table.headers[:_LABELS_WITHIN]):
        cells = table.sample(index)
        words = [cell for cell in cells if cell != header and not cell.isdigit()]
        if found := headers.find(words, names):
            where = f"{table.name}: {quote(words[found[0]])} is a cell of column {index + 1}"
            if len(set(cells)) < len(cells) or times.likely_columns(table):
                raise Refusal(
                    f"{where}. If each row has one tag's value, set recordings.tag to "
                    f"{quote(header)}, and recordings.value to the header of the values"
                )
            raise Refusal(
                f"{where}, so the signals lie in rows. Transpose the table, to have a column for "
                "each signal and a row for each sample"
            )


def _tabular(top_rows: list[list[str]]) -> bool:
    """Notes that lie beside the recordings have no row with two numbers."""
    return any(sum(cell[:1].isdigit() for cell in row) > 1 for row in top_rows)
