"""Examples for the outlook, made by the agent's own window and features."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from edge_agent.core.recording import Recording
from edge_agent.core.sample import Sample
from edge_agent.core.site import Site
from edge_agent.tasks.torque.outlook.examples import OpenExamples, Outcome
from edge_agent.tasks.torque.outlook.features import COUNT, TARGETS, features
from edge_agent.tasks.torque.outlook.recent_minutes import TORQUE, RecentMinutes

Kept = TypeVar("Kept")
Floats = NDArray[np.float32]

HEAVIEST_WEIGHT = 1.5


def moments(
    site: Site,
    recording: Recording,
    keep: Callable[[RecentMinutes], Kept],
    on_sample: Callable[[Sample], object] = lambda _: None,
) -> Iterator[tuple[Kept, Outcome]]:
    """What `keep` took from each moment of boring, with what came of it in the raw values."""
    recent, examples = RecentMinutes(site), OpenExamples[Kept]()
    for sample in recording.samples():
        on_sample(sample)
        if recent.update(sample):
            yield from examples.finished(recent)
            if examples.due(recent):
                examples.keep(recent, keep(recent))


@dataclass(frozen=True)
class Examples:
    inputs: Floats
    moves: Floats
    targets: Floats

    weights: Floats
    """Torque as a share of the recording's mean: errors count most where the limit is near."""

    def __len__(self) -> int:
        return len(self.moves)

    @classmethod
    def of(cls, site: Site, recording: Recording) -> "Examples":
        found = moments(site, recording, lambda recent: (recent.present[TORQUE], features(recent)))
        rows = [
            (torque, outcome.move, *outcome.targets, *inputs) for (torque, inputs), outcome in found
        ]
        table = np.array(rows, np.float32).reshape(-1, 2 + len(TARGETS) + COUNT)
        torque, moves, targets, inputs = np.split(table, [1, 2, 2 + len(TARGETS)], axis=1)
        weights = np.minimum(torque * len(torque) / (torque.sum() or 1), HEAVIEST_WEIGHT)
        return cls(inputs, moves, targets, weights)

    @classmethod
    def joined(cls, parts: Sequence["Examples"]) -> "Examples":
        arrays = zip(*((p.inputs, p.moves, p.targets, p.weights) for p in parts), strict=True)
        return cls(*map(np.concatenate, arrays))
