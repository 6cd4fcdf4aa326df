"""`facecast reset`: archive a part of the agent's state and start it afresh."""

import argparse

from edge_agent.tasks.registry import TASKS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    resets = {section: when for kind in TASKS.values() for section, when in kind.resets.items()}
    uses = ". ".join(f"{section}: {when}" for section, when in resets.items())
    parser.add_argument("section", choices=resets, help=uses)


def run(args: argparse.Namespace) -> None:
    from edge_agent.state.request import Request
    from facecast.changes import submit

    submit(args.config, Request("reset", args.section))
