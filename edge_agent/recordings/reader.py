"""The one reader of recordings."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from edge_agent.errors import Refusal
from edge_agent.recordings.recording import RESTART, Recording
from edge_agent.site import Site

Tell = Callable[[str], None]
_TIMES = ("time", "timestamp", "日期", "time_str", "start", "t", "time_s")


def _key(header: str) -> str:
    return "".join(header.casefold().split())


def _file(path: Path, site: Site) -> Recording:
    with path.open("rb") as file:
        separator = "\t" if b"\t" in file.readline() else ","
    rows = pl.scan_csv(path, separator=separator, infer_schema=False, glob=False)
    headers = {_key(h): h for h in rows.collect_schema()}
    needed = {s for name in site.tasks.names for s in getattr(site.tasks, name).needs}
    values = {}
    count = rows.select(pl.len()).collect().item()
    for name, signal in site.signals.items():
        found = [headers[k] for h in (name, *signal.columns) if (k := _key(h)) in headers]
        if not found and name in needed:
            raise Refusal(f"{path}: no column for {name}")
        column = np.full(count, np.nan)
        if found:
            column = rows.select(pl.col(found[0]).cast(pl.Float64)).collect().to_series().to_numpy()
        low, high = signal.bounds
        values[name] = np.where((column >= low) & (column <= high), column, np.nan)
    stamps = [headers[k] for h in (*site.recordings.time, *_TIMES) if (k := _key(h)) in headers]
    times, elapsed = np.arange(count) * site.period_s, True
    if stamps:
        text = rows.select(stamps[0]).collect().to_series().str.strip_suffix("Z")
        elapsed = text.cast(pl.Float64, strict=False).null_count() == 0
        times = (
            text.cast(pl.Float64) if elapsed else text.str.to_datetime().dt.epoch() / 1e6
        ).to_numpy()
    periods = np.rint(np.diff(times, prepend=times[0]) / site.period_s).astype(np.int64)
    if site.recordings.row_per_cycle:
        periods[:] = 1
    periods[0] = RESTART
    return Recording(times, periods, values, elapsed)


def stream(paths: Sequence[Path], site: Site, tell: Tell = lambda _: None) -> Iterator[Recording]:
    """The rows of files and folders, as chunks in time order."""
    files = [f for p in map(Path, paths) for f in (sorted(p.iterdir()) if p.is_dir() else [p])]
    parts = sorted((_file(f, site) for f in files), key=lambda r: 0 if r.elapsed else r.times[0])
    for index, part in enumerate(parts):
        if index and site.recordings.row_per_cycle:
            part.periods[0] = 1
        yield part
    tell(f"Read {sum(map(len, parts)):,} rows from {len(files)} files.")


def read(paths: Sequence[Path], site: Site, tell: Tell = lambda _: None) -> Recording:
    """All rows of files and folders, in time order."""
    parts = list(stream(paths, site, tell))
    values = {name: np.concatenate([p.values[name] for p in parts]) for name in site.signals}
    times = np.concatenate([p.times for p in parts])
    return Recording(times, np.concatenate([p.periods for p in parts]), values, parts[0].elapsed)
