"""The ground log: what the machine felt beside what the geologist mapped."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise

import msgspec

from edge_agent.sinks.logbook.entries import Ground
from edge_agent.sinks.logbook.ranges import Range
from edge_agent.sinks.logbook.reader import ALL, Reader

FEWEST_STROKES = 3
"""Grades are mapped to a few metres, so a shorter disagreement is only a blurred boundary."""

LONGEST_STEP_M = 30.0
"""Of the ground between two strokes that are further apart, the logbook knows nothing."""


class Disagreement(msgspec.Struct):
    start: float
    end: float
    """Chainages in the order of boring. NaN where the machine has none."""

    first_ring: float
    last_ring: float
    first_time: float
    last_time: float
    strokes: int
    machine_says_weak: bool
    """If so the geologist says sound, and otherwise the other way round."""


class GroundLog(msgspec.Struct):
    strokes: list[Ground]
    disagreements: list[Disagreement]


def ground_log(reader: Reader, span: Range, most: int = 600) -> GroundLog:
    """In the order of boring. Beyond `most` strokes, the weakest of each few stands for them."""
    strokes = reader.entries(Ground, span, ALL, oldest_first=True)
    few = math.ceil(len(strokes) / most) or 1
    shown = [max(strokes[at : at + few], key=_weakness) for at in range(0, len(strokes), few)]
    return GroundLog(shown, list(disagreements(strokes)))


def _weakness(stroke: Ground) -> float:
    return stroke.index if math.isfinite(stroke.index) else -1.0


def disagreements(strokes: Sequence[Ground]) -> Iterator[Disagreement]:
    """Strokes on end for which the WeakGround warning and the grade say opposite things."""

    def machine_alone_says_weak(stroke: Ground) -> bool | None:
        """None where they agree, or where the geologist says nothing."""
        return None if stroke.graded_weak in (None, stroke.weak) else stroke.weak

    judged = [stroke for stroke in strokes if math.isfinite(stroke.index)]
    if all(stroke.graded_weak is None for stroke in judged):
        return
    jumps = (abs(b.chainage - a.chainage) > LONGEST_STEP_M for a, b in pairwise(judged))
    numbered = zip(accumulate(jumps, initial=0), judged, strict=False)
    for (_, weak), group in groupby(numbered, lambda n: (n[0], machine_alone_says_weak(n[1]))):
        run = [stroke for _, stroke in group]
        if weak is not None and len(run) >= FEWEST_STROKES:
            first, last = run[0], run[-1]
            end = last.end_chainage if math.isfinite(last.end_chainage) else last.chainage
            yield Disagreement(
                first.chainage, end, first.ring, last.ring, first.start, last.end, len(run), weak
            )
