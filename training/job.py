"""What `train`, `compare` and `explain` hand to a task's training package."""

from dataclasses import dataclass
from pathlib import Path

from edge_agent.core.recording import Recording
from edge_agent.core.site import Site
from export.validation import Validated
from training.report import Report


@dataclass(frozen=True)
class Job:
    site: Site
    recording: Recording
    seed: int = 0

    epochs: int | None = None
    """A cap on passes over the data; None leaves it to the model."""

    checkpoint: Path | None = None
    """The folder where a long fit saves its progress, and resumes from."""

    simulated: bool = False
    """Whether the recording comes from a simulator, which reports and bundles then say."""

    workers: int | None = None
    cluster: str | None = None
    """Local processes for independent fits (None: all cores), or a Ray cluster's address."""


@dataclass(frozen=True)
class Trained:
    """What a task's `train(job, model)` returns. The command refuses or writes the bundle."""

    validated: Validated
    report: Report
