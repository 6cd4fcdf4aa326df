"""`facecast train`: recordings in, a validated int8 bundle and a report to sign out."""

import argparse
import shutil
from pathlib import Path

from edge_agent.core.errors import Refusal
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
    parser.add_argument(
        "--against",
        type=Path,
        metavar="BUNDLE",
        help="the model to compare with (default: the deployed one, else the starter)",
    )
    arguments.add_job(parser)


def run(args: argparse.Namespace) -> None:
    from facecast.config import load

    config = load(args.config)
    if args.out.suffix == ".html":  # It would replace the report of an earlier run.
        raise Refusal(f"--out names the bundle, not its report; use {args.out.with_suffix('.zip')}")
    arguments.require_writable(args.out, [args.config, *args.recordings])

    from edge_agent.models import bundle
    from facecast import jobs
    from training.evidence import TooLittleData
    from training.pipeline import train, untrained

    path = args.out.with_name(args.out.name.removesuffix(".zip") + ".html")
    # The same command after an interruption finds these, and resumes.
    checkpoint = args.out.with_name(f".{args.out.name}.checkpoints")
    replaced = jobs.replaced(args, config, args.task)
    job = jobs.job(args, config, args.task, checkpoint)
    try:
        trained = train(args.task, job, args.model, replaced)
        validated, report, verdict = trained.validated, trained.report, trained.verdict
    except TooLittleData as why:
        validated = None
        report, verdict = untrained(args.task, job, why)
    shutil.rmtree(checkpoint, ignore_errors=True)
    if not (validated and validated.useful):
        report.save(path)
        older = f" {args.out} is from an earlier run." if args.out.exists() else ""
        raise Refusal(f"no bundle written; see {path}.{older}\n{verdict.printed(job.language)}")
    bundle.save(args.out, validated.model, validated.golden_inputs)
    report.save(path)
    if trained.choice:
        print(trained.choice.en)
    print(validated.summary())
    print(f"wrote {args.out} and {path}")
    print(verdict.printed(job.language))
