"""`facecast train`: recordings in, a validated int8 bundle and its report out."""

import argparse
import shutil
from pathlib import Path

from edge_agent.tasks.registry import TASKS
from facecast.commands import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", choices=TASKS)
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="BUNDLE",
        help="the bundle to write; its report goes beside it, as .html",
    )
    parser.add_argument("--model", help="another model than the task's default")
    arguments.add_job(parser)


def run(args: argparse.Namespace) -> None:
    from facecast.config import load

    config = load(args.config)
    arguments.require_writable(args.out, [args.config, *args.recordings])

    from edge_agent.models import bundle
    from facecast import jobs
    from training.pipeline import train

    report = args.out.with_name(args.out.name.removesuffix(".zip") + ".html")
    # The same command after an interruption finds these, and resumes.
    checkpoint = args.out.with_name(f".{args.out.name}.checkpoints")
    trained = train(args.task, jobs.job(args, config, args.task, checkpoint), args.model)
    shutil.rmtree(checkpoint, ignore_errors=True)
    trained.validated.require_useful()
    bundle.save(args.out, trained.validated.model, trained.validated.golden_inputs)
    trained.report.save(report)
    print(f"wrote {args.out} and {report}")
    print(trained.validated.summary())
