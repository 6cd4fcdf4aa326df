"""A field engineer's day through the installed commands, as docs/field-guide.md tells it."""

import json

from facecast.config import load
from tests.support.site import facecast, running, wait_for, write_config


def test_browse_check_run_record_train_shadow_promote_and_roll_back(tmp_path):
    (machine := tmp_path / "machine").mkdir()
    plc_config, drive = write_config(machine), machine / "drive.csv"
    ports = load(plc_config)
    path, model = tmp_path / "site.yaml", tmp_path / "torque.zip"
    site = "--config", path
    facecast("simulate", "--seconds", 9000, "--out", drive)

    def status():
        return json.loads(facecast("status", *site, "--json"))

    with running("plc", "--config", plc_config, "--speed", 300, "--loop", drive):
        wait_for(lambda: listening(ports.plc.endpoint))
        assert "Cutterhead.Torque" in facecast("browse", ports.plc.endpoint, "--write", path)
