"""Training examples, made by running the agent's own feature code over a recording."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from edge_agent.core.geology import Geology
from edge_agent.core.recording import Recording
from edge_agent.core.site import Site
from edge_agent.models.model import Tensors
from edge_agent.tasks.torque.features import FEATURES, FIRST_FORECAST, Features, Smoothing
from edge_agent.tasks.torque.preprocessing import Reads, window_inputs
from edge_agent.tasks.torque.recent_signals import COLUMNS, HORIZON, WINDOW, RecentSignals
from training.progress import progress

Floats = NDArray[np.float32]
Indexes = NDArray[np.intp]


@dataclass(frozen=True)
class Examples:
    """One for each moment from which the machine bored through a whole horizon."""

    features: Floats

    frames: Floats
    """The level and the scale."""

    targets: Floats
    """Raw torque, in scales above the level."""

    spans: Indexes
    """The first and the last of `rows` that the window holds."""

    rows: Floats
    smoothing: Smoothing
    rpm_gain: float

    def __len__(self) -> int:
        return len(self.targets)

    def __getitem__(self, chosen: slice | Indexes) -> "Examples":
        return replace(
            self,
            features=self.features[chosen],
            frames=self.frames[chosen],
            targets=self.targets[chosen],
            spans=self.spans[chosen],
        )

    @classmethod
    def joined(cls, parts: Sequence["Examples"]) -> "Examples":
        first_rows = np.cumsum([0, *(len(part.rows) for part in parts[:-1])])
        spans = [part.spans + first for part, first in zip(parts, first_rows, strict=True)]
        return replace(
            parts[0],
            features=np.concatenate([part.features for part in parts]),
            frames=np.concatenate([part.frames for part in parts]),
            targets=np.concatenate([part.targets for part in parts]),
            spans=np.concatenate(spans),
            rows=np.concatenate([part.rows for part in parts]),
        )

    def inputs(self, reads: Reads) -> Tensors:
        """What the agent would hand to a graph."""
        if reads == "features":
            return {"features": self.features}
        at = np.maximum(self.spans[:, 1:] + np.arange(1 - WINDOW, 1), self.spans[:, :1])
        window = window_inputs(self.rows[at], self.frames, self.smoothing)
        return window if reads == "window" else {**window, "features": self.features}

    def spread(self, most: int) -> "Examples":
        """At most so many, evenly spaced."""
        return self[:: -(-len(self) // most) or 1]


def examples_of(
    site: Site,
    geology: Geology | None,
    recording: Recording,
    smoothing: Smoothing,
    rpm_gain: float | None = None,
    in_seconds: bool = True,
) -> Examples:
    recent, features_of = RecentSignals(site, geology), Features(smoothing, in_seconds)
    recent.pattern.calibrate(rpm_gain)
    most_rows = int(np.minimum(recording.periods, HORIZON).sum()) + 1
    rows, raw = np.zeros((most_rows, len(COLUMNS)), np.float32), np.zeros(most_rows + HORIZON)
    boring = np.zeros(most_rows + HORIZON, int)
    features = np.empty((len(recording), FEATURES), np.float32)
    spans, frames = np.empty((len(recording), 2), np.intp), np.empty((len(recording), 2))
    rpm_gains: list[float] = []
    samples = progress(recording.samples(), "features", len(recording), unit="row", delay=2)
    for sample in samples:
        before = recent.total_rows
        if not recent.update(sample):
            continue
        newest = recent.total_rows - 1
        rows[before : newest + 1] = recent.window.rows[before - recent.total_rows :]
        raw[newest], boring[newest] = sample.values["torque"], recent.boring_rows
        if recent.boring_rows and recent.window.count >= FIRST_FORECAST:
            at = len(rpm_gains)
            features[at], frames[at] = features_of(recent), (recent.level, recent.scale)
            spans[at] = recent.total_rows - recent.window.count, newest
            rpm_gains.append(recent.pattern.gain)
    count = len(rpm_gains)
    origins, frames = spans[:count, 1], frames[:count]
    levels, scales = np.hsplit(frames, 2)
    targets = (raw[origins[:, None] + np.arange(1, HORIZON + 1)] - levels) / scales
    whole = np.flatnonzero(boring[origins + HORIZON] > HORIZON)
    # The gain has settled by the second half.
    rpm_gain = float(np.median(rpm_gains[count // 2 :])) if count else 1.0
    floats = frames.astype(np.float32), targets.astype(np.float32)
    return Examples(features, *floats, spans, rows, smoothing, rpm_gain)[whole]
