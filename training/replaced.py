"""The model that a new one would replace, and whether it has met the hold-out before."""

from dataclasses import dataclass

import msgspec

from edge_agent.core.recording import Recording
from edge_agent.models.manifest import Manifest
from edge_agent.models.model import Model

TRAINING_TIMES = "sample.time"
"""The key, among a manifest's training ranges, of the first and last time in its recordings."""


@dataclass(frozen=True)
class Replaced:
    model: Model | None
    is_starter: bool = False

    problem: str = ""
    """Why there is no model, or why it is not the one that should serve."""

    def may_have_seen(self, held_out: Recording) -> bool:
        if self.model is None or self.is_starter:
            return False
        times = self.model.manifest.training_ranges.get(TRAINING_TIMES)
        if times is None or held_out.elapsed:
            return True
        return bool(((times[0] <= held_out.times) & (held_out.times <= times[1])).any())


def dated(manifest: Manifest, recording: Recording) -> Manifest:
    """With the times of the recording, where those are from a clock."""
    if recording.elapsed:
        return manifest
    times = float(recording.times.min()), float(recording.times.max())
    ranges = manifest.training_ranges | {TRAINING_TIMES: times}
    return msgspec.structs.replace(manifest, training_ranges=ranges)
