"""Every speed figure, each beside its peer's, in one run. Leave the machine otherwise idle.

python -m benchmarks.speed
"""

import subprocess
import sys
import tempfile
from pathlib import Path


def run(name, *arguments):
    print(f"\n== python -m benchmarks.{name}", *arguments, flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *arguments], check=True)


def main():
    with tempfile.TemporaryDirectory(dir=".") as scratch:
        year = Path(scratch, "year")
        run("logbook", "--keep", year)
        for name in "node_red", "page", "commands":
            run(name, "--logbook", year)
    for name in "torque_step", "torque_training", "reading", "swaps":
        run(name)


if __name__ == "__main__":
    main()
