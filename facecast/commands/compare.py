"""`facecast compare`: models side by side on the same hold-out, with their baselines."""

import argparse
from pathlib import Path

from edge_agent.tasks.registry import TASKS
from facecast.commands import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", choices=TASKS)
    parser.add_argument(
        "--out", type=Path, default=Path("compare.html"), help="the report (default: compare.html)"
    )
    parser.add_argument(
        "--model", action="append", default=[], help="a model to include; repeat it for more"
    )
    parser.add_argument(
        "--study", action="append", default=[], help="add a sweep, ablation or cross-validation"
    )
    parser.add_argument(
        "--paper-protocol",
        action="append_const",
        dest="study",
        const="paper-protocol",
        help="also score as the paper did, labelled as such",
    )
    arguments.add_job(parser)


def run(args: argparse.Namespace) -> None:
    from facecast.config import load

    config = load(args.config)
    arguments.require_writable(args.out, [args.config, *args.recordings])

    from facecast import jobs
    from training.pipeline import compare

    report = compare(args.task, jobs.job(args, config, args.task), args.model, args.study)
    report.save(args.out)
    print(f"{report}\n\nwrote {args.out}")
