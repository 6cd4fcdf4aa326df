"""What `train`, `replay` and `check` say of a signal that is wild or in the wrong unit."""

import asyncio
import csv

import polars as pl
import pytest

from edge_agent.simulator.tbm import simulate
from facecast.cli import main
from facecast.config import load
from facecast_opcua.soft_plc.plc import SoftPlc
from tests.opcua.rig import started
from tests.support.site import write_config

DRIVE = simulate(600, seed=5).recording


def drive_with(folder, torque):
    path = folder / "drive.csv"
    pl.DataFrame(
        {"time": DRIVE.times - DRIVE.times[0], **DRIVE.values, "torque": torque}
    ).write_csv(path)
    return str(path)


@pytest.mark.parametrize(
    ("factor", "expected"),
    [(1e-3, "MN·m would fit"), (1e3, "N·m or"), (1e197, "its tag or its scale is wrong")],
)
def test_train_refuses_a_wrong_unit(tmp_path, capsys, factor, expected):
    drive, out = drive_with(tmp_path, DRIVE.values["torque"] * factor), tmp_path / "t.zip"
    config = str(write_config(tmp_path))
    assert main(["train", "torque", "--config", config, "--out", str(out), drive]) == 1
    told = capsys.readouterr().err
    assert "wrong unit: torque cannot be in kN·m" in told and expected in told
    assert not out.exists()


def test_replay_shows_a_frozen_torque_in_its_column_and_its_summary(tmp_path, capsys):
    torque, out = DRIVE.values["torque"].copy(), tmp_path / "out.csv"
    torque[400:] = torque[400]
    config = str(write_config(tmp_path))
    assert (
        main(["replay", "--config", config, "--out", str(out), drive_with(tmp_path, torque)]) == 0
    )
    rows = list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))
    shown = [(row["torque_status"], row["warning_sensor_fault"]) for row in rows]
    assert (shown[399], set(shown[430:])) == (("good", "0"), {("bad", "1")})
    assert "bad, most often: torque (Cutterhead.Torque) is frozen" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("torque", "expected"),
    [
        (900, "ok       torque, thrust and the speeds make sense"),
        (0.9, "PROBLEM  torque (Cutterhead.Torque) cannot be in kN·m"),
        (55, "or the tag is a percentage"),
        (-32768, "PROBLEM  torque (Cutterhead.Torque) reads -32768, which is a device's error"),
    ],
)
async def test_check_judges_the_tags(tmp_path, capsys, torque, expected):
    path = write_config(tmp_path, plc={"counter": None}, signals={"torque": {"range": None}})
    config = load(path)
    values = {"torque": torque, "thrust": 8000, "rpm": 7, "advance_rate": 49}
    async with started(SoftPlc(config.plc, config.tags)) as plc:
        await plc.write(values | {"penetration": 7, "chainage": 100})
        await asyncio.to_thread(main, ["check", "--config", str(path)])
    assert expected in capsys.readouterr().out
