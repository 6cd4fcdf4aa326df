import csv
from dataclasses import replace

import numpy as np
import pytest
import torch

from edge_agent.core.errors import Refusal
from edge_agent.models import bundle
from edge_agent.models.bundle import STARTERS
from edge_agent.recordings.reader import read
from edge_agent.tasks.cycle.summary import TARGETS
from edge_agent.tasks.cycle.task import CycleTask
from facecast.config import load
from tests.support.paths import ROOT
from tests.support.site import facecast
from tests.support.strokes import cycle_site, cycle_table, recorded, stroke, wide_drive
from training.cycle import bilstm, ratios, swarm
from training.cycle.compare import compare
from training.cycle.dataset import Cycles
from training.cycle.explain import explain
from training.cycle.models import fitter
from training.cycle.scoring import Served, served
from training.cycle.train import train
from training.job import Job


@pytest.fixture(scope="module")
def job():
    return Job(*cycle_table(400), epochs=30, workers=1)


@pytest.fixture(scope="module")
def trained(job):
    return train(job, None)


def test_the_default_model_beats_the_last_cycle_and_refines_further(trained):
    trained.validated.require_useful()
    assert trained.validated.int8_layers
    outcome = served(trained.validated.model, Cycles.of(*cycle_table(200, seed=1)))
    assert outcome.refined.ratio() < 0.5 < outcome.ratio() < 0.9


def test_no_prediction_for_a_row_uses_its_stable_values_or_later_rows(trained):
    site, table = cycle_table(20, seed=1)

    def predicted(recording):
        task = CycleTask(site, trained.validated.model)
        row = [task.step(sample).record for sample in recording.samples()][10]
        return [row[t] for t in TARGETS], [row[f"{t}_refined"] for t in TARGETS]

    def changed(stable_from, early_from):
        def first(name):
            return early_from if name.startswith("early") else stable_from

        rows = np.arange(20)
        return replace(
            table, values={n: v * (1 + (rows >= first(n))) for n, v in table.values.items()}
        )

    before, refined = predicted(table)
    assert predicted(changed(10, 11)) == (before, refined)
    assert predicted(changed(10, 10))[0] == before
    assert predicted(changed(10, 10))[1] != refined
    assert predicted(changed(9, 11))[0] != before


def test_a_table_s_model_predicts_on_a_stream_but_does_not_refine(trained):
    task = CycleTask(cycle_site(), trained.validated.model)
    results = [task.step(sample) for sample in recorded(stroke(), stroke()).samples()]
    assert (results[0].status, results[-1].status) == ("uncertain", "good")
    assert not any(result.values["Refined"] for result in results)


def test_one_seed_gives_one_model():
    job = Job(*cycle_table(60), epochs=2)
    cycles = Cycles.of(job.site, job.recording)
    for name in ("ensemble", "pso-bilstm"):
        first, again, other = (
            torch.nn.utils.parameters_to_vector(fitter(name)(j, cycles).module.parameters())
            for j in (job, job, replace(job, seed=1))
        )
        assert torch.equal(first, again)
        assert not torch.equal(first, other)


def test_too_few_cycles_and_unknown_names_are_refused(job):
    with pytest.raises(Refusal, match="hold 3, and training needs 40"):
        train(Job(cycle_site(), recorded(*[stroke()] * 3)), None)
    with pytest.raises(Refusal, match="pso-bilstm"):
        train(job, "forest")
    with pytest.raises(Refusal, match="learning-rate"):
        compare(job, [], ["depth"])


def test_the_merged_network_is_the_ensemble_s_mean():
    ensemble, x = ratios.Ensemble(6).eval(), torch.randn(5, 6)
    for weight in ensemble.parameters():
        torch.nn.init.normal_(weight, std=0.3)
    assert torch.allclose(ratios.Merged(ensemble)(x), ensemble(x).mean(dim=0), atol=1e-5)


@pytest.mark.parametrize("layers", [1, 3])
def test_the_batched_swarm_computes_what_torch_s_lstm_does(layers):
    networks = [bilstm.BiLstm(7, bilstm.Design(layers=layers)).eval() for _ in range(3)]
    positions = torch.stack([torch.nn.utils.parameters_to_vector(n.parameters()) for n in networks])
    x = torch.rand(4, 9, 7)
    with torch.no_grad():
        together = swarm.run_all(networks[0], positions, x)
        assert torch.allclose(together, torch.stack([n(x) for n in networks]), atol=1e-5)


def test_the_swarm_finds_the_bottom_of_a_bowl():
    torch.manual_seed(0)
    best = swarm.minimise(lambda p: ((p - 1) ** 2).sum(dim=1), torch.randn(30, 4), 50)
    assert best.tolist() == pytest.approx([1] * 4, abs=0.05)


def test_the_paper_s_model_trains_on_199_raw_columns():
    site, recording = wide_drive(110_000, 199)
    # Every tenth second keeps the test short, and the cycles whole.
    thinned = replace(recording[::10], periods=np.full(11_000, 10))
    cycles = Cycles.of(site, thinned)
    for names in bilstm.selection(cycles):
        assert len(names) == 21
        assert not any(name.startswith("dead") for name in names)
    assert sum(name.startswith("echo") for name in bilstm.selection(cycles)[1]) >= 8
    model = train(Job(site, thinned, epochs=1), "pso-bilstm").validated.model
    assert np.isfinite(served(model, cycles[-5:]).columns[""]).all()
    assert "echo" in str(explain(Job(site, thinned), model))
    with pytest.raises(Refusal, match="trained on a stream"):
        CycleTask(cycle_table(1)[0], model)


def test_every_study_reports():
    job = Job(*cycle_table(48), epochs=1, workers=1)
    report = str(
        compare(job, ["linear"], ["folds", "pearson", "swarm", "learning-rate", "paper-protocol"])
    )
    for words in ("last cycle", "Rolling folds", "Pearson", "The swarm changes", "0.0005", "17:1"):
        assert words in report


def test_a_few_strokes_get_their_phases_plotted():
    report = compare(Job(cycle_site(), recorded(stroke(), stroke())), [], [])
    assert "Detected cycles: 2" in str(report)


def test_an_explanation_finds_the_signal_that_gives_a_target_away(job, trained):
    lines = str(explain(job, trained.validated.model)).split("rising phase")[1].splitlines()
    rises = {name: list(map(float, rest)) for name, *rest in map(str.split, lines[2:])}
    assert max(rises, key=lambda name: rises[name][TARGETS.index("thrust")]) == "thrust"


@pytest.mark.parametrize(
    ("name", "prefix", "targets", "before", "refined"),
    [("cycles", "", TARGETS, 0.935, None), ("yinsong", "yinsong-", TARGETS[:3], 0.835, 0.466)],
)
def test_real_tables_through_replay(data, tmp_path, name, prefix, targets, before, refined):
    config, test = ROOT / f"examples/{name}.yaml", data / f"cycles/{prefix}test.csv"
    site = load(config)
    cycles = Cycles.of(site, read([data / f"cycles/{prefix}train.csv"], site))
    fitted = fitter("ensemble")(Job(site, cycles.recording, epochs=30), cycles)
    validated = fitted.validated("ensemble", cycles[-200:], simulated=False)
    bundle.save(tmp_path / "b.zip", validated.model, validated.golden_inputs)
    facecast(
        "replay",
        "--config",
        config,
        "--bundle",
        tmp_path / "b.zip",
        "--out",
        tmp_path / "p.csv",
        test,
    )
    with (tmp_path / "p.csv").open() as file:
        rows = [{k: v for k, v in row.items() if v} for row in csv.DictReader(file)]
    assert len(rows) == len(test.read_text().splitlines()) - 1
    outcome = Served.of(rows, {})
    assert outcome.ratio(targets) < before
    assert outcome.coverage() == pytest.approx(0.9, abs=0.03)
    assert outcome.refined.ratio(targets) < refined if refined else not len(outcome.refined)
    assert served(bundle.load(STARTERS / "cycle.zip"), cycles[:600]).ratio() < 1
