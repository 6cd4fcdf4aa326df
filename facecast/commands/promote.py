"""`facecast promote`: serve the model that runs in shadow."""

import argparse

from facecast.commands import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", nargs="?", choices=arguments.TASKS, help="if several have a shadow")


def run(args: argparse.Namespace) -> None:
    from edge_agent.request import Request
    from facecast.changes import submit

    submit(args.config, Request("promote", args.task))
