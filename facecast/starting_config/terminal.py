"""Questions for whoever sits at the terminal."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from edge_agent.core.errors import Refusal

Answer = TypeVar("Answer")


def is_attended() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())


def ask(question: str, understand: Callable[[str], Answer]) -> Answer:
    """Ask until `understand` does not refuse the answer."""
    while True:
        print(question, end=" ", file=sys.stderr, flush=True)
        if not (line := sys.stdin.readline()):
            raise Refusal("no answer, so nothing was written")
        try:
            return understand(line.strip())
        except Refusal as refusal:
            print(refusal, file=sys.stderr)


def require_leave_to_write(path: Path) -> None:
    """A config holds an engineer's work, so it is replaced only on their word."""
    if not os.path.lexists(path):
        return
    if not is_attended() or ask(f"{path} exists. Replace it? [y/N]", str.lower) not in ("y", "yes"):
        raise Refusal(f"{path} exists; give the starting config another name")
