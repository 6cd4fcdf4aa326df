"""Long layouts, with a row for each change of a tag: their columns, and what quality is good."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from edge_agent.core.errors import Refusal
from edge_agent.core.recording_settings import RecordingSettings
from edge_agent.recordings import headers
from edge_agent.recordings.findings import Findings, quote
from edge_agent.recordings.numerals import Numbers, plain_number
from edge_agent.recordings.table import Table

_GOOD_WORDS = ("good", "true", "ok")
_OPC_GOOD = (*map(str, range(192, 256)), "100", *_GOOD_WORDS)
"""OPC's good codes, and Proficy's percentage of good samples."""

_TAG = ("VarName", "tagpath", "tagname", "tag", "tagid", "variable", "name", "path", "signal")
_VALUE = ("VarValue", "value", "floatvalue", "RealValue", "intvalue")


@dataclass(frozen=True)
class Preset:
    """`recordings.quality` and `good` for a known historian. All share the usual tag and value."""

    quality: tuple[str, ...]
    good: tuple[str, ...]

    known_by: tuple[str, ...] = ()
    """Headers that only this historian has, where `quality` does not tell."""


_PRESETS = {
    "WinCC": Preset(("Validity",), ("1", *_GOOD_WORDS)),
    "Wonderware": Preset(
        ("Quality",), ("0", "133", *_OPC_GOOD), ("QualityDetail", "OPCQuality", "vValue")
    ),
    "Ignition and Proficy": Preset(
        ("quality", "DataQuality", "dataintegrity", "qualitycode", "OPCQuality"), _OPC_GOOD
    ),
    "OPC UA": Preset(("StatusCode",), ("0", *_GOOD_WORDS)),
}


def known_headers(settings: RecordingSettings) -> list[str]:
    given = filter(None, (settings.tag, *settings.value, settings.quality))
    return [*given, *_TAG, *_VALUE, *(name for p in _PRESETS.values() for name in p.quality)]


def bad(quality: pl.Series, good: Sequence[str] = ()) -> NDArray[np.bool_]:
    """Which rows a historian does not vouch for. An empty cell says nothing against one."""
    words = _plain(quality)
    listed = _plain(pl.Series(good or _OPC_GOOD))
    # `Good` stands for all its kinds, such as `Good_LocalOverride`.
    kinds = words.str.starts_with("good") & ("good" in listed)
    return (~(words.is_in(listed.implode()) | kinds | (words == ""))).to_numpy()


def _plain(cells: pl.Series) -> pl.Series:
    """Words in lower case, and codes spelled one way: `192,0` as `192.0`."""
    words = cells.cast(pl.String).fill_null("").str.normalize("NFKC")
    words = words.str.strip_chars().str.to_lowercase()
    codes = pl.select(plain_number(pl.lit(words))).to_series()
    return codes.cast(pl.String).fill_null(words)


class Log:
    """The columns of a table that may be long. The config's headers come before the usual ones."""

    def __init__(self, table: Table, settings: RecordingSettings) -> None:
        self._table, self._settings = table, settings
        self._numbers = Numbers(table, settings.decimal)
        named = self._find([settings.tag or ""])
        self._tag = (named or self._find(_TAG))[:1]
        self._values = self._find(settings.value) or self._find(_VALUE)
        self.named, self.found = bool(named), bool(self._tag and self._values)
        self.lacks_tags = not self._tag and bool(self._values or settings.tag)
        self._unit = self._find(("unit", "units"))[:1]
        self._quality, self._good = self._find_quality() if self.found else ([], ())
        self.used = {*self._tag, *self._values, *self._quality, *self._unit}

    def _find(self, names: Sequence[str]) -> list[int]:
        return headers.find(self._table.headers, filter(None, names))

    def _find_quality(self) -> tuple[list[int], tuple[str, ...]]:
        named = self._find([self._settings.quality or ""])[:1]
        for preset in _PRESETS.values():
            found = self._find(preset.quality)[:1]
            if found and named in ([], found) and self._find(preset.known_by or preset.quality):
                return found, self._settings.good or preset.good
        return named, self._settings.good

    def check(self) -> None:
        """Refuse a long table that lacks a column of its layout."""
        settings, table = self._settings, self._table
        lacking = {
            "tag": [] if self._tag else [settings.tag or "tag"],
            "value": [] if self._values else settings.value or ["value"],
            "quality": [settings.quality] if settings.quality and not self._quality else [],
        }
        for key, names in lacking.items():
            if names:
                raise Refusal(
                    f"{table.name}: no column {quote(names[0])}; "
                    f"{headers.suggest(table.headers, names)} Name it under recordings.{key}"
                )

    def labelled(self, batch: pl.DataFrame) -> pl.DataFrame:
        """With `tag` and `unit`."""
        tag, unit = (
            pl.col(str(found[0])).cast(pl.String).str.strip_chars().str.strip_chars_end("\0 ")
            if found
            else pl.lit("")
            for found in (self._tag, self._unit)
        )
        return batch.with_columns(tag=tag.fill_null(""), unit=unit.fill_null(""))

    def values(self, rows: pl.DataFrame, findings: Findings) -> NDArray[np.float64]:
        columns = (self._numbers.parse(rows, index, findings) for index in self._values)
        return pl.select(pl.coalesce(columns)).to_series().to_numpy()

    def bad(self, rows: pl.DataFrame) -> NDArray[np.bool_]:
        if not self._quality:
            return np.zeros(len(rows), bool)
        return bad(rows[str(self._quality[0])], self._good)
