"""Lets `sudo facecast ...` write into the service's state folder without taking it over."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def as_owner(state_dir: Path) -> Iterator[None]:
    """Root acts as the folder's owner inside the block, so the agent can read what is made."""
    owner = state_dir.stat() if os.geteuid() == 0 and state_dir.exists() else None
    if owner is None or owner.st_uid == 0:
        yield
        return
    group = os.getegid()
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)
