"""Configs on free loopback ports, and the installed command run as a user runs it."""

import asyncio
import inspect
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import yaml

from tests.support.paths import ROOT

FACECAST = str(Path(sys.executable).with_name("facecast"))


def free_port():
    """A port below the range that outgoing connections draw from, in this process's own block."""
    while True:
        free_port.taken += 1
        port = 10_000 + os.getpid() % 100 * 200 + free_port.taken % 200
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


free_port.taken = 0


def merged(base, changes):
    both = {
        k: merged(base[k], v)
        for k, v in changes.items()
        if isinstance(v, dict) and isinstance(base.get(k), dict)
    }
    return base | changes | both


def write_config(folder, source="config.yaml", **changes):
    """A copy of a sample config in `folder`, with its own ports and state, and `changes`."""
    own = {
        "plc": {"endpoint": f"opc.tcp://127.0.0.1:{free_port()}"},
        "server": {"endpoint": f"opc.tcp://127.0.0.1:{free_port()}"},
        "page": {"port": free_port()},
        "state_dir": "state",
    }
    path = Path(folder) / "site.yaml"
    path.write_bytes((ROOT / source).read_bytes())
    return edit_config(edit_config(path, **own), **changes)


def edit_config(path, **changes):
    content = merged(yaml.safe_load(path.read_bytes()), changes)
    path.write_bytes(yaml.safe_dump(content, allow_unicode=True, sort_keys=False, encoding="utf-8"))
    return path


def facecast(*arguments, status=0):
    """Run a command to its end, and return what it printed on both streams."""
    done = subprocess.run([FACECAST, *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done.stderr + done.stdout


@contextmanager
def running(*arguments, **options):
    """A command in the background, for the length of the block."""
    with subprocess.Popen([FACECAST, *map(str, arguments)], text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            finally:
                process.kill()


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"still false: {inspect.getsource(condition)}"
        time.sleep(0.05)
    return outcome


async def until(condition, seconds=60):
    """Wait until `condition`, which may be a coroutine function, gives something true."""
    deadline = time.monotonic() + seconds
    while True:
        outcome = condition()
        if outcome := await outcome if inspect.isawaitable(outcome) else outcome:
            return outcome
        assert time.monotonic() < deadline, f"still false: {inspect.getsource(condition)}"
        await asyncio.sleep(0.01)
