"""`facecast deploy`: verify a bundle and swap it in, or run it in shadow."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", type=Path)
    parser.add_argument(
        "--shadow", action="store_true", help="run it on live samples without publishing it"
    )


def run(args: argparse.Namespace) -> None:
    from edge_agent.models import bundle
    from edge_agent.state.request import Request
    from facecast.changes import submit

    # The bytes are sent, since the sandboxed agent cannot see a home folder or a USB stick.
    packed = bundle.read(args.bundle)
    submit(args.config, Request("shadow" if args.shadow else "deploy", str(args.bundle), packed))
