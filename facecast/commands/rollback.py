"""`facecast rollback`: serve the previous model again, or drop the shadow."""

import argparse

from facecast.commands import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", nargs="?", choices=arguments.TASKS, help="if several have changed")
    parser.add_argument(
        "--shadow", action="store_true", help="drop the shadow model and keep the serving one"
    )


def run(args: argparse.Namespace) -> None:
    from edge_agent.request import Request
    from facecast.changes import submit

    submit(args.config, Request("drop-shadow" if args.shadow else "rollback", args.task))
