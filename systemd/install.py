"""Installs or upgrades Facecast as a systemd service. It needs only Python.

From the source folder, with internet:   sudo python3 systemd/install.py --config site.yaml
To prepare for a PC without internet:    python3 systemd/install.py --make-kit kit
On that PC:                              sudo python3 kit/install.py --config site.yaml
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
SYSUSERS = 'u facecast - "Facecast agent" /var/lib/facecast\n'
# Run by the new environment: it loads what the agent needs to start, and names the state folder.
CHECK_CONFIG = """
import pathlib, sys
from edge_agent.core.errors import Refusal
from edge_agent.recordings.geology_table import load_geology
from facecast.config import load
try:
    config = load(pathlib.Path(sys.argv[1]))
    load_geology(config)
except Refusal as refusal:
    sys.exit(str(refusal))
print(config.state_dir.resolve())
"""


def call(*command: str | Path) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False, cwd="/")
    if done.returncode:
        sys.exit(f"{done.stdout}install.py: {Path(command[0]).name} failed; the cause is above")
    return done.stdout.strip()


def make_kit(kit: Path) -> None:
    """Wheels for this Python version and CPU, with pip, which many distributions leave out."""
    with tempfile.TemporaryDirectory() as scratch:
        venv.create(scratch, with_pip=True)
        call(Path(scratch, "bin/pip"), "wheel", "--quiet", "--wheel-dir", kit, HERE.parent, "pip")
    shutil.copy(__file__, kit)


def make_environment(folder: Path, wheels: Path) -> None:
    found = [sorted(wheels.glob(f"{name}-*.whl")) for name in ("pip", "facecast")]
    if [len(files) for files in found] != [1, 1]:
        sys.exit(f"{wheels} must hold one pip and one facecast wheel; fill it with --make-kit")
    (pip,), (facecast,) = found
    venv.create(folder, symlinks=True)
    offline: tuple[str | Path, ...] = ("--isolated", "--no-index", "--find-links", wheels)
    call(folder / "bin/python", pip / "pip", "install", "--quiet", *offline, facecast)


def link(path: Path, target: Path) -> None:
    """Point `path` at `target` in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    fresh = path.with_name(f".{path.name}.new")
    fresh.unlink(missing_ok=True)
    fresh.symlink_to(os.path.relpath(target, path.parent))
    fresh.replace(path)


def place_config(root: Path, environment: Path, given: Path | None) -> None:
    """Check the config where it will live. One that it replaces is kept as config.yaml.old."""
    folder, state = root / "etc/facecast", root / "var/lib/facecast"
    config, candidate = folder / "config.yaml", folder / "config.yaml.new"
    if not (given or config).is_file():
        sys.exit(f"{given or config} does not exist; name the site's config with --config")
    state.mkdir(mode=0o750, parents=True, exist_ok=True)
    link(folder / "state", state)
    shutil.copyfile(given or config, candidate)
    try:
        if call(environment / "bin/python", "-c", CHECK_CONFIG, candidate) != str(state.resolve()):
            sys.exit(
                "remove state_dir from the config: the service may write only /var/lib/facecast"
            )
        if config.exists() and config.read_bytes() != candidate.read_bytes():
            shutil.copyfile(config, folder / "config.yaml.old")
        candidate.replace(config)
    finally:
        candidate.unlink(missing_ok=True)


def install(root: Path, wheels: Path, config: Path | None) -> None:
    # Each version has a folder of its own, so a failed upgrade leaves the old one running.
    current, versions = root / "opt/facecast", root / "opt/facecast-versions"
    versions.mkdir(parents=True, exist_ok=True)
    environment = Path(tempfile.mkdtemp(prefix="v", dir=versions))
    environment.chmod(0o755)
    try:
        make_environment(environment, wheels)
        place_config(root, environment, config)
    except BaseException:
        shutil.rmtree(environment)
        raise
    previous = current.resolve()
    link(current, environment)
    link(root / "usr/local/bin/facecast", current / "bin/facecast")
    for old in set(versions.iterdir()) - {environment, previous}:
        shutil.rmtree(old)

    unit = next(environment.glob("lib/*/site-packages/facecast/facecast.service")).read_text()
    for name, content in (
        ("sysusers.d/facecast.conf", SYSUSERS),
        ("systemd/system/facecast.service", unit),
    ):
        (root / "etc" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "etc" / name).write_text(content)
    call("systemd-sysusers", f"--root={root}", root / "etc/sysusers.d/facecast.conf")
    call("systemctl", f"--root={root}", "enable", "facecast.service")
    if root == Path("/"):
        call("systemctl", "daemon-reload")
        call("systemctl", "restart", "facecast.service")
        print("Facecast is running. See it with: sudo facecast status")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--config", type=Path, help="the site's config; an upgrade needs none")
    parser.add_argument("--wheels", type=Path, help="install from this folder, without internet")
    parser.add_argument("--make-kit", type=Path, metavar="DIR", help="only fill DIR with wheels")
    parser.add_argument("--root", type=Path, default=Path("/"), help="install into a disk image")
    args = parser.parse_args()
    if args.make_kit:
        make_kit(args.make_kit.resolve())
        return
    root = args.root.resolve()
    if root == Path("/"):
        if os.geteuid():
            sys.exit("install.py: run this with sudo")
        if Path(sys.base_prefix).resolve().parts[1:2] in (("home",), ("root",)):
            sys.exit("install.py: the service cannot see home folders; use the system's python3")
    os.umask(0o022)
    with tempfile.TemporaryDirectory() as scratch:
        wheels = args.wheels or (HERE if any(HERE.glob("*.whl")) else None)
        if not wheels:
            make_kit(wheels := Path(scratch))
        install(root, wheels.resolve(), args.config)


if __name__ == "__main__":
    main()
