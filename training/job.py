"""What `train`, `compare` and `explain` are given: the data and the options."""

from dataclasses import dataclass
from pathlib import Path

from edge_agent.core.recording import Recording
from edge_agent.core.site import Site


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
