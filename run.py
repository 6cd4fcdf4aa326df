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


def environment(name: str, requirement: str) -> Path:
    """The environment's Python. It is set up again whenever pyproject.toml has changed."""
    folder, wanted = ROOT / name, (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    python, stamp = folder / "bin/python", folder / "installed-from.toml"
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        print(f"setting up {name}; this happens once", flush=True)
        venv.create(folder, with_pip=True)
        install = [str(python), "-m", "pip", "install", "--quiet", "--editable", requirement]
        if subprocess.run(install, cwd=ROOT, check=False).returncode:
            sys.exit("pip failed; the cause is above")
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
            subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit"], cwd=interop, check=True)
        os.chdir(ROOT)
        os.execv(
            python, [str(python), "-m", "pytest", "-n", "auto", "--dist", "loadfile", *options]
        )
    sys.exit(__doc__)


if __name__ == "__main__":
    main()
