"""A Ray cluster of this machine alone, on loopback."""

import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

_HEAD = """
import sys, ray
context = ray.init("local", num_cpus=2, include_dashboard=False, object_store_memory=100 * 2**20,
                   _node_ip_address="127.0.0.1", _temp_dir=sys.argv[1], logging_level="ERROR")
print(context.address_info["gcs_address"], flush=True)
sys.stdin.read()
"""

ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Ray's switch for loopback addresses, on Linux too.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": secrets.token_hex(16),
}


@contextmanager
def local_cluster():
    """Yields the cluster's address. Its clients need ENVIRONMENT in their environment too."""
    with tempfile.TemporaryDirectory(prefix="ray") as home:
        # Without this file Ray asks the clouds' metadata services where it runs, even with usage
        # statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        with subprocess.Popen(
            [sys.executable, "-c", _HEAD, home],
            env=os.environ | ENVIRONMENT | {"HOME": home},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as head:
            yield head.stdout.readline().strip()
