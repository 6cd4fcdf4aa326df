import os
import re
import subprocess
import sys

import pytest

from tests.support.needs import program
from tests.support.paths import ROOT

UNIT = ROOT / "systemd/facecast.service"


def test_the_unit_is_hardened():
    analyze = program("systemd-analyze")
    report = subprocess.run(
        [analyze, "security", "--offline=true", UNIT], capture_output=True, text=True
    )
    assert float(re.search(r"exposure level for \S+ ([\d.]+)", report.stdout)[1]) <= 2.0


@pytest.mark.timeout(600)
def test_one_command_installs_from_a_kit_and_a_failed_upgrade_changes_nothing(tmp_path):
    analyze = program("systemd-analyze")
    if os.geteuid():
        pytest.skip("creating the service's user, even in an image, needs root")
    kit, root = tmp_path / "kit", tmp_path / "root"
    subprocess.run([sys.executable, ROOT / "systemd/install.py", "--make-kit", kit], check=True)

    def install(config):
        command = [sys.executable, kit / "install.py", "--root", root, "--config", config]
        return subprocess.run(command, capture_output=True, text=True)

    done = install(ROOT / "config.yaml")
    assert done.returncode == 0, done.stderr
    assert "facecast:x:" in (root / "etc/passwd").read_text()
    assert (root / "etc/systemd/system/multi-user.target.wants/facecast.service").is_symlink()
    config, version = root / "etc/facecast/config.yaml", (root / "opt/facecast").resolve()
    status = subprocess.run(
        [root / "usr/local/bin/facecast", "status", "--config", config],
        capture_output=True,
        text=True,
    )
    assert "no agent is running" in status.stdout

    # The image has no system units of its own, so the unit is verified against this machine's.
    installed = (root / "etc/systemd/system/facecast.service").read_text()
    assert installed == UNIT.read_text()
    (unit := tmp_path / "facecast.service").write_text(installed.replace("/opt/", f"{root}/opt/"))
    verified = subprocess.run([analyze, "verify", unit], capture_output=True, text=True)
    assert verified.returncode == 0 and "facecast" not in verified.stderr, verified.stderr

    (bad := tmp_path / "bad.yaml").write_text("signals: 1")
    assert "signals" in (done := install(bad)).stderr and done.returncode
    assert config.read_bytes() == (ROOT / "config.yaml").read_bytes()
    assert (
        list((root / "opt/facecast-versions").iterdir())
        == [version]
        == [(root / "opt/facecast").resolve()]
    )
