from dataclasses import replace

import numpy as np
import pytest

from edge_agent.simulator.tbm import simulate
from tests.support.torque import site
from training.job import Job
from training.pipeline import explain
from training.report import Report
from training.torque import explain as explaining
from training.torque import studies
from training.torque.data import Split
from training.torque.models import LINEAR_PATH, MODELS, SHIPPED_NETWORK, fit

DRIVE = simulate(2200, seed=700).recording
JOB = Job(site(), DRIVE, epochs=1, simulated=True, workers=1)
SPLIT = Split(JOB, None, DRIVE[:1500], DRIVE[1500:1800])


@pytest.fixture(scope="module")
def untrained():
    return fit(SPLIT, SHIPPED_NETWORK, replace(MODELS[SHIPPED_NETWORK], schedule=None))


def test_the_network_starts_as_its_linear_path(untrained):
    linear = fit(SPLIT, "linear path", LINEAR_PATH)
    expected = linear.exported().run(linear.examples)[0]
    assert np.ptp(expected) > 1
    assert untrained.exported().run(untrained.examples)[0] == pytest.approx(expected, abs=1e-4)


def test_explain_shuffles_the_features_beside_the_window(untrained, monkeypatch):
    monkeypatch.setattr(explaining, "MOST_WINDOWS", 20)
    lines = str(explain(JOB, untrained.exported())).splitlines()
    rises = {line.split()[0]: float(line.split()[1]) for line in lines[4:]}
    assert rises["rotation"] > 1  # It is in the features alone.
    assert rises["rpm"] == 0  # It is in the window alone, which counts for nothing yet.


def test_the_ablation_fits_each_seed_and_shows_the_linear_path(monkeypatch):
    monkeypatch.setattr(studies, "ABLATIONS", ["tcn-attention"])
    report = Report("Torque")
    studies.ablation(report, SPLIT, [])
    *_, linear, network = str(report).splitlines()
    assert linear.startswith("linear path alone") and float(linear.split()[-1]) < 0.9
    name, mean, *ratios = network.split()[:5]
    assert name == "tcn-attention" and len(set(ratios)) > 1
    assert float(mean) == pytest.approx(np.mean([float(r) for r in ratios]), abs=1e-3)
    assert network.count(" of 1") == 3
