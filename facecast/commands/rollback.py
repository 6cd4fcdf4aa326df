"""`facecast rollback`: serve the previous model again, or drop the shadow."""

import argparse

from edge_agent.tasks.registry import TASKS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", nargs="?", choices=TASKS, help="if several have changed")
    parser.add_argument(
        "--shadow", action="store_true", help="drop the shadow model and keep the serving one"
    )


def run(args: argparse.Namespace) -> None:
    from edge_agent.state.request import Request
    from facecast.changes import submit

    submit(args.config, Request("drop-shadow" if args.shadow else "rollback", args.task))
