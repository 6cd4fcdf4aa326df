"""Turns a training command's arguments into a job for the training pipeline."""

import argparse
from pathlib import Path

from edge_agent.core.errors import Refusal
from edge_agent.core.site import Site
from edge_agent.recordings.reader import read
from facecast.commands import arguments
from training.job import Job


def job(args: argparse.Namespace, site: Site, task: str, checkpoint: Path | None = None) -> Job:
    if task not in site.tasks:
        raise Refusal(f"{args.config} has no {task} task; add '{task}:' under tasks")
    return Job(
        site,
        read(args.recordings, site, arguments.tell),
        seed=args.seed,
        epochs=args.epochs,
        checkpoint=checkpoint,
        simulated=args.simulated,
        workers=args.workers,
        cluster=args.cluster,
    )
