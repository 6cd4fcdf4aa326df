"""`facecast reset`: archive a part of the agent's state and start it afresh."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "section",
        choices=("learning", "cable"),
        help="learning: after a cutter change. cable: after fitting a new cable",
    )


def run(args: argparse.Namespace) -> None:
    from edge_agent.request import Request
    from facecast.changes import submit

    submit(args.config, Request("reset", args.section))
