"""The signals' present values, and the extremes of those that came and went between samples."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from facecast_opcua.client.counting import Change

Extremes = dict[str, tuple[float, float]]
"""The lowest and the highest value, by signal."""


class Signals:
    def __init__(
        self, names: Iterable[str], derive: Callable[[Mapping[str, float]], Mapping[str, float]]
    ) -> None:
        self.values = dict.fromkeys(names, math.nan)
        self._derive = derive
        self._unseen: set[str] = set()
        """Signals whose present value is neither in a sample nor in the extremes."""
        self._extremes: Extremes = {}

    def update(self, changes: Mapping[str, Sequence[Change]]) -> None:
        for name, value in _in_order(changes):
            if value == self.values[name]:
                continue
            # A tag's second change begins another scan of the PLC, so the one before is whole.
            if name in self._unseen:
                self._widen(self._unseen)
            self.values[name] = value
            self._unseen.add(name)

    def pop_extremes(self) -> Extremes:
        """Since the last call, present values included. Empty if no value has come and gone."""
        if self._extremes:
            self._widen(self._extremes.keys() & self.values.keys())
        extremes, self._extremes, self._unseen = self._extremes, {}, set()
        return extremes

    def _widen(self, names: Iterable[str]) -> None:
        present = {name: self.values[name] for name in names} | dict(self._derive(self.values))
        for name, value in present.items():
            if not math.isnan(value):
                lowest, highest = self._extremes.get(name, (value, value))
                self._extremes[name] = min(lowest, value), max(highest, value)
        self._unseen = set()


def _in_order(changes: Mapping[str, Sequence[Change]]) -> Iterator[tuple[str, float]]:
    """Each tag's changes keep their order. Tags are interleaved by time, or else in turn."""
    timed = all(change.time for series in changes.values() for change in series)
    by_tag: list[list[tuple[Any, int, str, float]]] = [
        [(timed and change.time, turn, name, change.value) for turn, change in enumerate(series)]
        for name, series in changes.items()
    ]
    return ((name, value) for _, _, name, value in heapq.merge(*by_tag))
