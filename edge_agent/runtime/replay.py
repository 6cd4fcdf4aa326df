"""Runs an agent over recordings, through the same step as a live run."""

from collections.abc import Iterable, Iterator

from edge_agent.core.recording import Recording
from edge_agent.runtime.agent import Agent, Frame

_BATCH = 256
"""Stepping and the caller's work take turns in batches, which keeps the CPU's caches warm."""


def replay(agent: Agent, chunks: Iterable[Recording]) -> Iterator[tuple[Recording, list[Frame]]]:
    """Batches of rows, each with a frame for every row."""
    counter = 0
    for chunk in chunks:
        for start in range(0, len(chunk), _BATCH):
            rows = chunk[start : start + _BATCH]
            samples = list(rows.samples(counter))
            counter = samples[-1].counter
            yield rows, agent.steps(samples)
