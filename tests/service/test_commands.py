"""What the offline commands refuse, and what they leave alone when they do."""

import csv

import pytest

from facecast.cli import main
from tests.support import cluster
from tests.support.site import facecast, write_config


@pytest.fixture
def site(tmp_path):
    drive = tmp_path / "drive.csv"
    assert main(["simulate", "--seconds", "5000", "--out", str(drive)]) == 0
    return ("--config", write_config(tmp_path)), drive


def test_replay_writes_a_file_for_each_task(site, tmp_path):
    config, drive = site
    facecast("replay", *config, "--out", tmp_path / "p.csv", drive)
    with (tmp_path / "p.csv").open() as torque, (tmp_path / "p.cycle.csv").open() as cycle:
        rows, cycles = list(csv.DictReader(torque)), list(csv.DictReader(cycle))
    assert len(rows) == 5000 and len(cycles) == 2
    assert {"time", "torque_h10", "torque_lo_h1", "warning_overload_ahead"} <= rows[0].keys()
    assert all(bool(r["torque_h1"]) == (r["torque_status"] in ("good", "uncertain")) for r in rows)
    assert not (tmp_path / "state").exists()


def test_an_output_never_replaces_an_input_and_a_refusal_keeps_the_old_output(site, tmp_path):
    config, drive = site
    before = drive.read_bytes()
    assert "would overwrite" in facecast("replay", *config, "--out", drive, drive, status=1)
    assert "not an ordinary file" in facecast("replay", *config, "--out", "/", drive, status=1)
    (out := tmp_path / "p.csv").write_text("kept")
    assert "nowhere.csv" in facecast(
        "replay", *config, "--out", out, tmp_path / "nowhere.csv", status=1
    )
    assert (drive.read_bytes(), out.read_text()) == (before, "kept")


def test_compare_gives_the_same_results_on_one_core_on_all_and_on_a_cluster(
    site, tmp_path, monkeypatch
):
    config, drive = site
    for name, value in cluster.ENVIRONMENT.items():
        monkeypatch.setenv(name, value)

    def scores(*options):
        models = "--model", "rotation", "--epochs", 2, "--out", tmp_path / "c.html"
        printed = facecast("compare", "torque", *config, *models, *options, drive)
        # The table of costs holds timings, which differ from run to run.
        return printed[printed.index("Torque models") : printed.index("Step, CPU ms")]

    alone = scores("--workers", 1)
    assert "rotation" in alone and "ridge" in alone
    assert scores("--workers", 2) == alone
    with cluster.local_cluster() as address:
        assert scores("--cluster", address) == alone
