"""Runs the demo or the tests from a fresh clone, each in an environment that it sets up itself.

python3 run.py demo [OPTIONS]    facecast demo, in .venv-demo
python3 run.py test [OPTIONS]    pytest, in .venv
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def call(folder: Path, *command: str) -> None:
    if subprocess.run(command, cwd=folder, check=False).returncode:
        sys.exit(f"`{' '.join(command)}` failed; the cause is above")


def environment(name: str, requirement: str) -> Path:
    """The environment's Python. It is set up again if pyproject.toml or its place has changed."""
    folder = ROOT / name
    python, stamp = folder / "bin/python", folder / "installed-from.toml"
    # An editable install points at this folder, so a copy of it would run the original's code.
    wanted = f"# {ROOT}\n" + (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        print(f"setting up {name}; this happens once, and takes some minutes", flush=True)
        venv.create(folder, with_pip=True)
        call(ROOT, str(python), "-m", "pip", "install", "--quiet", "--editable", requirement)
        stamp.write_text(wanted, encoding="utf-8")
    return python


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before pip can say so
        sys.exit("Facecast needs Python 3.11 or newer")
    action, options = sys.argv[1:2], sys.argv[2:]
    if action == ["demo"]:
        python = environment(".venv-demo", ".")
        os.execv(python, [str(python), "-m", "facecast", "demo", *options])
    if action == ["test"]:
        python, interop = environment(".venv", ".[dev]"), ROOT / "tests/interop"
        if shutil.which("npm") and not (interop / "node_modules").exists():
            call(interop, "npm", "ci", "--ignore-scripts", "--no-audit")
        os.chdir(ROOT)
        on_all_cores = ["-n", "auto", "--dist", "loadfile"]
        os.execv(python, [str(python), "-m", "pytest", *on_all_cores, *options])
    sys.exit(__doc__)


if __name__ == "__main__":
    main()
