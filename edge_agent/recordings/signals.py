"""A site's signals in a table: which column holds each, and which values can be used."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

import numpy as np
import polars as pl

from edge_agent.core.errors import Refusal
from edge_agent.core.site import Site
from edge_agent.recordings import headers
from edge_agent.recordings.findings import Findings, quote
from edge_agent.recordings.table import Table


@dataclass(frozen=True)
class Column:
    index: int

    factor: float
    """What takes its values to the wanted unit."""


def needed(site: Site) -> list[str]:
    needs = site.needed_signals
    return [name for name in site.signals if name in needs]


def names_of(site: Site, name: str) -> tuple[str, ...]:
    return (*site.signals[name].columns, name)


def find_column(table: Table, names: Sequence[str], unit: str) -> Column | None:
    """The column that bears one of these names, unless its unit or a twin leaves doubt."""
    found = headers.find(table.headers, names, unit)
    if not found:
        return None
    exact = [i for i in found if table.headers[i] in names]
    index = exact[0] if exact and _twins(table, exact[0], found[0]) else found[0]
    header = table.headers[index]
    rivals = exact if index in exact else found
    for other in rivals:
        if other != index and _twins(table, index, other):
            raise Refusal(
                f"{table.name}: columns {index + 1} and {other + 1} are both headed "
                f"{quote(header)}; rename one"
            )
    return Column(index, unit_factor(table.name, header, table.units[index], names, unit))


def _twins(table: Table, first: int, second: int) -> bool:
    return headers.key(table.headers[first]) == headers.key(table.headers[second])


def unit_factor(table: str, header: str, below: str, names: Sequence[str], unit: str) -> float:
    """From the unit in or below a header to the wanted one."""
    written = below or headers.name_and_unit(header, unit)[1]
    # Brackets in a header that the config spells out in full need not hold a unit.
    if not written and headers.key(header) not in map(headers.key, names):
        written = headers.split(header)[1].strip("-")
    factor = headers.factor(written, unit) if written and unit else 1.0
    if factor is None:
        fix = "correct the unit row" if below else "list the whole header under its columns"
        raise Refusal(
            f"{table}: {quote(header)} is in {quote(written)}, which does not convert to "
            f"{quote(unit)}. Correct the signal's unit, or, if they are the same, {fix}"
        )
    return factor


def refuse_absent(where: str, site: Site, name: str, present: Sequence[str]) -> NoReturn:
    names = names_of(site, name)
    raise Refusal(
        f"{where}: nothing is named {' or '.join(map(quote, names))}; "
        f"{headers.suggest(present, names)} List its header under signals.{name}.columns"
    )


def absent(where: str, site: Site, name: str, present: Sequence[str], findings: Findings) -> None:
    """Refuse if a task needs this signal, and otherwise only tell."""
    if name in needed(site):
        refuse_absent(where, site, name, present)
    findings.count(f"No value: {name} is absent", "file", 1, where)


def tell_use(
    where: str, site: Site, name: str, header: str, factor: float, findings: Findings
) -> None:
    change = "" if factor == 1 else f", times {factor:g} to give {site.signals[name].unit}"
    if change or header != name:
        findings.count(f"Used {quote(header)} as {name}{change}", "file", 1, where)


def usable(
    values: pl.Series,
    rows: pl.Series,
    table: str,
    site: Site,
    name: str,
    factor: float,
    findings: Findings,
) -> pl.Series:
    """Values in the signal's unit, with null for all that are not measurements."""
    raw = values.to_numpy()
    missing, marked = np.isnan(raw), np.isin(raw, site.recordings.sentinels)
    with np.errstate(over="ignore"):
        scaled = raw * factor
    low, high = site.signals[name].bounds
    sound = np.isfinite(scaled) & (scaled >= low) & (scaled <= high) & ~marked
    if sound.all():
        return pl.Series(scaled)
    faults = {"missing": missing, "a sentinel": marked, "out of range": ~(sound | missing | marked)}
    for why, found in faults.items():
        findings.rows(f"No value: {name} is {why}", table, rows.filter(found))
    return pl.Series(np.where(sound, scaled, np.nan), nan_to_null=True)


def good(quality: pl.Series, header: str) -> pl.Series:
    """Which rows a historian vouches for. An empty cell says nothing against one."""
    words = quality.cast(pl.String).fill_null("").str.normalize("NFKC")
    words = words.str.strip_chars().str.to_lowercase()
    codes = words.str.replace(",", ".").cast(pl.Float64, strict=False)
    kind = headers.key(header)
    if kind == "validity":
        sound = codes == 1
    elif kind == "statuscode":
        sound = codes == 0
    else:
        # OPC's good codes, or Proficy's percentage of good samples.
        sound = codes.is_between(192, 255) | (codes == 100)
    return sound.fill_null(False) | words.str.contains(r"^(good|true$|ok$|$)")
