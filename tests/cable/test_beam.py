"""The real beam, through the commands."""

import numpy as np
import polars as pl
import pytest

from benchmarks.cable import BEAM as CONFIG
from benchmarks.cable import replayed, trained
from edge_agent.core.recording import joined
from edge_agent.models import bundle
from edge_agent.recordings.reader import read
from edge_agent.tasks.cable.settings import Curve, FatigueSettings
from edge_agent.tasks.cable.task import CableTask
from tests.support.cable import BEAM, damages, edited, stepped, with_values

OUTPUTS = ["wl1", "wl2", "wl3", "wl4", "wl6"]


@pytest.fixture(scope="module")
def model(data, tmp_path_factory):
    return trained(tmp_path_factory.mktemp("beam"), CONFIG, "memory", data / "fibre/run-23.txt")


def results(model, recording):
    site = edited(BEAM, fatigue=FatigueSettings(Curve(2, 1e6, 5, 20)))
    return stepped(CableTask(site, bundle.load(model)), recording)


def test_the_end_of_the_training_run_is_estimated_better_than_by_linear_regression(model):
    scores = bundle.load(model).manifest.scores
    assert scores["error"] < 0.4 * scores["baseline_error"]


def test_a_replay_is_answered_on_every_row(data, model):
    assert np.isfinite(replayed(CONFIG, model, data / "fibre/run-23.txt").values).all()
    rows = pl.read_csv(model.with_suffix(".csv"))
    assert rows.columns[:6] == ["time", *OUTPUTS] and rows["warning_sensor_fault"].sum() == 0
    assert len(rows) == len(read([data / "fibre/run-23.txt"], BEAM))
    assert rows["warning_fibre_fault"].sum() == 0


def test_a_model_of_one_run_gives_no_interval_and_says_so(data, model):
    result = results(model, read([data / "fibre/run-23.txt"], BEAM))[-1]
    assert result.status == "good" and "No interval is given" in result.reason.en
    assert "Wl1.Stress" in result.values and "Wl1.Stress.Lower" not in result.values


@pytest.mark.parametrize("others", [np.nan, 0.0, 1531.0])
def test_only_grating_5_decides_the_estimates(data, model, others):
    run = read([data / "fibre/run-23.txt"], BEAM)
    changed = with_values(run, slice(50, None), **dict.fromkeys(OUTPUTS, others))
    first, second = ([r.values["Wl6.Stress"] for r in results(model, x)] for x in (run, changed))
    assert first == second


def test_each_recording_has_its_own_zero(data, model):
    run = read([data / "fibre/run-23.txt"], BEAM)
    both = joined([with_values(run, slice(None), wl5=run.values["wl5"] + 0.5), run])
    alone = results(model, run)
    assert [r.values["Wl4.Stress"] for r in results(model, both)[-len(alone) :]] == pytest.approx(
        [r.values["Wl4.Stress"] for r in alone]
    )


@pytest.mark.parametrize("run", [13, 17])
def test_lost_channels_and_peak_jumps_raise_a_fault_and_add_no_damage(data, model, run):
    found = results(model, read([data / f"fibre/run-{run}.txt"], BEAM))
    first = next(row for row, result in enumerate(found) if "FibreFault" in result.warnings)
    assert first < 20 and all("FibreFault" in result.warnings for result in found[first:])
    assert damages(found[-1]) == damages(found[first - 1])
