"""`facecast promote`: serve the model that runs in shadow."""

import argparse

from edge_agent.tasks.registry import TASKS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", nargs="?", choices=TASKS, help="if several have a shadow")


def run(args: argparse.Namespace) -> None:
    from edge_agent.state.request import Request
    from facecast.changes import submit

    submit(args.config, Request("promote", args.task))
