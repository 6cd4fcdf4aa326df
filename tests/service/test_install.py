import os
import re
import subprocess
import sys

import pytest

from facecast_opcua.pki import Pki
from tests.support.needs import program
from tests.support.paths import ROOT
from tests.support.site import write_config

UNIT = ROOT / "systemd/facecast.service"
TEMPLATE = ROOT / "systemd/facecast@.service"


def test_the_template_differs_from_the_unit_only_in_what_is_a_machines_own():
    lines = zip(*(unit.read_text().splitlines() for unit in (UNIT, TEMPLATE)), strict=True)
    differing = [template for plain, template in lines if plain != template]
    assert [line.split("=")[0] for line in differing] == [
        "Description",
        "ExecStart",
        "StateDirectory",
    ]
    assert all("%i" in line for line in differing)


def test_each_agent_of_one_pc_has_its_own_application_uri(tmp_path):
    folders = [tmp_path / name / "pki" for name in ("facecast", "facecast-tbm2")]
    uris = [Pki(folder).identity().certificate.uri for folder in folders]
    assert [uri.rsplit(":", 1)[1] for uri in uris] == ["facecast", "facecast-tbm2"]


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
    kit.mkdir()
    (kit / "facecast-0.0.1-py3-none-any.whl").write_text("left from an earlier kit")
    subprocess.run([sys.executable, ROOT / "systemd/install.py", "--make-kit", kit], check=True)

    def install(config, *more):
        command = [sys.executable, kit / "install.py", "--root", root, "--config", config]
        return subprocess.run([*command, *more], capture_output=True, text=True)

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

    # A second machine needs ports of its own, and leaves the first one's state alone.
    (stored := root / "var/lib/facecast/audit.jsonl").write_text("kept")
    refused = install(ROOT / "config.yaml", "--name", "tbm2")
    assert refused.returncode and "facecast.service serves port 4840" in refused.stderr
    assert install(write_config(tmp_path), "--name", "tbm2").returncode == 0
    assert (root / "etc/facecast/tbm2/state").resolve() == root / "var/lib/facecast-tbm2"
    assert (root / "etc/systemd/system/multi-user.target.wants/facecast@tbm2.service").is_symlink()
    assert stored.read_text() == "kept" and (root / "opt/facecast").resolve() != version

    (kit / "made-for").write_text("riscv64 3.99")
    assert "the kit is for riscv64 with Python 3.99" in install(ROOT / "config.yaml").stderr
