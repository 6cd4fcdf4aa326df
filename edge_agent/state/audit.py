"""The audit log: one JSON line for each change to the agent, and for each refused one."""

import logging
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from edge_agent.core.files import append_durably

log = logging.getLogger(__name__)


def audit(state_dir: Path, user: str, action: str, outcome: str) -> None:
    """The journal gets the entry too, so it is not lost on a full disk."""
    log.info("%s by %s: %s", action, user, outcome, extra={"always": True})
    entry = {"time": datetime.now(UTC), "user": user, "action": action, "outcome": outcome}
    try:
        append_durably(state_dir / "audit.jsonl", msgspec.json.encode(entry) + b"\n")
    except OSError as error:
        log.error("cannot write the audit log: %s", error)
