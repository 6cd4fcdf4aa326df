"""The paper's model on a CSV file as wide as the paper's: 199 signals."""

import numpy as np
import polars as pl
import pytest
import yaml

from edge_agent.core.errors import Refusal
from edge_agent.recordings.reader import read
from edge_agent.tasks.cycle.task import CycleTask
from facecast.config import load
from tests.support.strokes import cycle_table, wide_drive
from training.cycle import bilstm
from training.cycle.data import Split
from training.cycle.models import fit
from training.cycle.scoring import score
from training.job import Job
from training.pipeline import explain

PERIOD_S = 10
"""Keeps the file small, and the cycles whole."""


def test_the_paper_s_model_trains_on_199_columns_of_a_file(tmp_path):
    simulated, drive = wide_drive(110_000, 199)
    rows = pl.DataFrame({"time": drive.times - drive.times[0], **drive.values})
    rows.gather_every(PERIOD_S).write_csv(tmp_path / "drive.csv", float_precision=4)
    signals = {name: {"unit": signal.unit} for name, signal in simulated.signals.items()}
    config = {"period_s": PERIOD_S, "signals": signals, "tasks": {"cycle": {}}}
    (tmp_path / "site.yaml").write_bytes(yaml.safe_dump(config, encoding="utf-8"))

    site = load(tmp_path / "site.yaml")
    split = Split.of(Job(site, read([tmp_path / "drive.csv"], site), epochs=1))
    assert len(split.job.recording.values) == 199
    chosen = bilstm.selection(split.cycles)
    for names in chosen:
        assert len(names) == 21
        assert not any(name.startswith("dead") for name in names)
    assert sum(name.startswith("echo") for name in chosen[1]) >= 8

    model = fit(split, "pso-bilstm").exported()
    assert np.isfinite(score(split, model).detail.columns[""]).all()
    assert "echo" in str(explain(Job(site, split.cycles[:12].rows), model))
    with pytest.raises(Refusal, match="trained on a stream"):
        CycleTask(cycle_table(1)[0], model)
