"""Every speed figure, each beside its peer's, in one run. Leave the machine otherwise idle.

python -m benchmarks.speed
"""

import subprocess
import sys

BENCHMARKS = ("torque_step", "node_red", "commands", "torque_training", "reading", "swaps")

if __name__ == "__main__":
    for name in BENCHMARKS:
        print(f"\n== python -m benchmarks.{name}", flush=True)
        subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
