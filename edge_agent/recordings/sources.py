"""Which layout each table has, and the sources that come of them."""

from collections.abc import Sequence
from pathlib import Path

from edge_agent.core.errors import Refusal
from edge_agent.core.site import Site
from edge_agent.recordings import historian, layouts, limits, own_format, signals, times
from edge_agent.recordings.exports import Export
from edge_agent.recordings.files import list_files
from edge_agent.recordings.findings import Findings
from edge_agent.recordings.own_files import is_own, own_sources
from edge_agent.recordings.table import open_tables
from edge_agent.recordings.timed import Source
from edge_agent.recordings.times import Times
from edge_agent.recordings.wide import Wide


def find_sources(paths: Sequence[Path], site: Site, findings: Findings) -> list[Source]:
    """At least one source, and none of them empty."""
    names = [
        *(header for name in site.signals for header in signals.names_of(site, name)),
        *(
            *site.recordings.time,
            *times.USUAL_HEADERS,
            *layouts.known_headers(site.recordings),
            own_format.RUN,
        ),
    ]
    named = set(map(Path, paths))
    own, logs, exports, clocks = [], [], list[Export](), list[Times]()
    for path in list_files(paths, findings):
        for table in open_tables(path, site.recordings, names, findings):
            if not table.top_rows:
                findings.count("Left out: no rows", "table", 1, table.name)
                continue
            if is_own(table, site):
                own.append(table)
                continue
            wide = Wide(table, site)
            layout = layouts.Log(table, site.recordings)
            log = layout.named or (layout.found and not wide.columns)
            clock = None
            if columns := times.time_columns(table, site, wide.taken):
                clocks.append(clock := Times(table, columns, site, clocks))
            if clock and log:
                logs.append(clock)
            elif not (clock or wide.columns or log or path in named or _tabular(table.top_rows)):
                findings.count("Left out: not a table", "file", 1, table.name)
            elif clock or site.recordings.row_per_cycle or site.recordings.untimed:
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
            findings.count(f"Resampled {steps}, keeping peaks for alarms", "file", 1, source.name)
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


def _tabular(top_rows: list[list[str]]) -> bool:
    """Notes that lie beside the recordings have no row with two numbers."""
    return any(sum(cell[:1].isdigit() for cell in row) > 1 for row in top_rows)
