"""Turns a training command's arguments into a job for the training pipeline."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from edge_agent.core.errors import Refusal
from edge_agent.core.recording import Recording
from edge_agent.core.site import Site
from edge_agent.recordings import cells
from edge_agent.recordings.reader import read
from edge_agent.signal.checks.training_rows import judged, require_sensible_units
from facecast.commands import arguments
from training.job import Job

NEARLY_ALL = 0.9
"""With more than this share of a needed signal suspect, the sensor is at fault, not some rows."""


def job(args: argparse.Namespace, site: Site, task: str, checkpoint: Path | None = None) -> Job:
    if task not in site.tasks:
        raise Refusal(f"{args.config} has no {task} task; add '{task}:' under tasks")
    return Job(
        site,
        _sound_rows(args.recordings, site, task),
        seed=args.seed,
        epochs=args.epochs,
        checkpoint=checkpoint,
        simulated=args.simulated,
        workers=args.workers,
        cluster=args.cluster,
    )


def _sound_rows(paths: Sequence[Path], site: Site, task: str) -> Recording:
    """The recordings without the values that the agent would not believe."""
    try:
        recording = read(paths, site, arguments.tell)
    except Refusal:
        _look_beyond_ranges(paths, site)
        raise
    if any(np.isnan(recording.values[name]).mean() > 0.5 for name in site.needed_signals):
        _look_beyond_ranges(paths, site)
    require_sensible_units(site, recording)
    recording, left_out = judged(site, recording)
    for name, out in left_out.items():
        when = cells.time(recording.times[out.first_row], recording.elapsed)
        first = f"The first, at {when}, {out.first_reason.en}"
        if name in site.tasks[task].needs and np.isnan(recording.values[name]).mean() > NEARLY_ALL:
            raise Refusal(f"nearly all values of {name} are suspect. {first}. Check its sensor")
        arguments.tell(f"Left out {out.count:,} suspect values of {name}. {first}.")
    return recording


def _look_beyond_ranges(paths: Sequence[Path], site: Site) -> None:
    """A wrong unit puts values out of range. If that is the cause, say which unit would fit."""
    signals = {name: replace(signal, range=None) for name, signal in site.signals.items()}
    try:
        recording = read(paths, replace(site, signals=signals))
    except Refusal:
        return
    require_sensible_units(site, recording)
