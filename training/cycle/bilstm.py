"""The paper's model: Pearson selection, min-max scaling and one small Bi-LSTM for each target."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from edge_agent.signal.phases import known_mean
from edge_agent.tasks.cycle.features import inputs
from edge_agent.tasks.cycle.grades import GRADE
from edge_agent.tasks.cycle.preprocessing import Preprocessing
from edge_agent.tasks.cycle.summary import TARGETS
from training.blocks import Recurrent
from training.cycle.data import Cycles
from training.cycle.swarm import ITERATIONS, seed_weights
from training.fitting import Schedule, fit_network, in_batches, seed_all
from training.job import Job
from training.metrics import Array

CHOSEN, EPOCHS, BATCH, DROPOUT = 21, 50, 64, 0.3

SWARM_CYCLES = 256
"""Particles are judged on a fixed draw of this many training cycles."""


@dataclass(frozen=True)
class Design:
    swarm: bool = True
    units: int = 5
    layers: int = 2
    learning_rate: float = 1e-3


def correlations(cycles: Cycles) -> dict[str, Array]:
    """Pearson's r between each signal's mean over a cycle and the TARGETS of the next."""
    examples = cycles.examples()
    sequence = examples.past.sequence
    means = (
        sequence[:, -1] if cycles.source.origin == "table" else known_mean(sequence.swapaxes(0, 1))
    )
    found = {}
    for name, column in zip(cycles.source.columns, means.T, strict=True):
        known = np.isfinite(column)
        # Chainage and ring only leave their training range, and the grade is assigned afterwards.
        if name in ("chainage", "ring", GRADE) or known.mean() < 0.9:
            continue
        if column[known].std() > 1e-9 * np.abs(column[known]).max():
            with np.errstate(invalid="ignore", divide="ignore"):
                r = np.corrcoef(column[known], examples.actual[known].T)[0, 1:]
            found[name] = np.nan_to_num(r)
    return found


def selection(cycles: Cycles) -> list[list[str]]:
    """For each target, the signals that correlate best with it."""
    found = correlations(cycles)
    return [
        sorted(found, key=lambda name: -abs(found[name][target]))[:CHOSEN] or [TARGETS[target]]
        for target in range(len(TARGETS))
    ]


class BiLstm(nn.Module):
    def __init__(self, features: int, design: Design) -> None:
        super().__init__()
        self.recurrent = Recurrent(features, design.units, design.layers, DROPOUT)
        self.dropout = nn.Dropout(DROPOUT)
        self.head = nn.Linear(self.recurrent.width, 1)

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.head(self.dropout(self.recurrent.ends(self.recurrent(x))))
        return y[:, 0]


class Target(nn.Module):
    """One target's network, between its own choice of signals and the target's own unit."""

    def __init__(self, chosen: Sequence[int], x: Tensor, y: Tensor, design: Design) -> None:
        super().__init__()
        self.chosen = torch.tensor(chosen)
        self.x_least, self.y_least = x[:, :, self.chosen].amin(dim=(0, 1)), float(y.min())
        self.x_span = (x[:, :, self.chosen].amax(dim=(0, 1)) - self.x_least).clamp(min=1e-9)
        self.y_span = max(float(y.max()) - self.y_least, 1e-9)
        self.network = BiLstm(len(chosen), design)

    def scaled(self, sequence: Tensor) -> Tensor:
        # Unbounded, one stray signal would take up the whole int8 range.
        return ((sequence[:, :, self.chosen] - self.x_least) / self.x_span).clamp(-1, 2)

    def forward(self, sequence: Tensor) -> Tensor:
        y: Tensor = self.network(self.scaled(sequence)) * self.y_span + self.y_least
        return y


class Targets(nn.Module):
    def __init__(self, targets: Sequence[Target], errors: Tensor) -> None:
        super().__init__()
        self.targets, self.errors = nn.ModuleList(targets), errors

    def forward(self, base: Tensor, sequence: Tensor) -> Tensor:
        values = torch.stack([target(sequence) for target in self.targets], dim=1)
        return torch.cat([values / base, self.errors / base], dim=1)


@dataclass(frozen=True)
class Sequences:
    """Training cycles as the networks read them."""

    preprocessing: Preprocessing
    chosen: list[list[int]]
    x: Tensor
    y: Tensor

    @classmethod
    def of(cls, cycles: Cycles) -> "Sequences":
        chosen = selection(cycles)
        names = list(dict.fromkeys(name for some in chosen for name in some))
        means = dict(zip(cycles.source.columns, known_mean(cycles.means).tolist(), strict=True))
        sequence = {name: means[name] for name in names}
        preprocessing = cycles.preprocessing(sequence=sequence, hedged=False)
        places = [[names.index(name) for name in some] for some in chosen]
        return cls(preprocessing, places, *tensors(cycles, preprocessing))


def tensors(cycles: Cycles, preprocessing: Preprocessing) -> tuple[Tensor, Tensor]:
    examples = cycles.examples()
    x = inputs(examples.past, preprocessing, cycles.source.columns)[0]["sequence"]
    return torch.tensor(x), torch.tensor(examples.actual).float()


def fit_target(job: Job, data: Sequences, at: int, design: Design) -> Target:
    seed_all(job.seed + 1000 * at)
    target = Target(data.chosen[at], data.x, data.y[:, at], design)
    network, label = target.network, f"cycle, {TARGETS[at]}"
    x, y = target.scaled(data.x), (data.y[:, at] - target.y_least) / target.y_span
    # The last tenth decides when to stop.
    cut = len(x) - max(len(x) // 10, 1)
    if design.swarm:
        drawn = torch.randperm(cut)[:SWARM_CYCLES]
        iterations = min(job.epochs or ITERATIONS, ITERATIONS)
        seed_weights(network, x[drawn], y[drawn], iterations, f"{label}, swarm")

    def loss(rows: Tensor | slice) -> Tensor:
        return functional.mse_loss(network(x[rows]), y[rows])

    # Fewer cycles get smaller batches, or 50 epochs would be too few steps to learn in.
    epoch = in_batches(loss, cut, min(BATCH, cut // 20 + 1))
    schedule = Schedule(min(job.epochs or EPOCHS, EPOCHS), design.learning_rate, anneal=False)
    fit_network(network, epoch, lambda: float(loss(slice(cut, None))), schedule, job, label)
    return target.eval()


def fit_bilstms(design: Design, job: Job, cycles: Cycles) -> tuple[nn.Module, Preprocessing]:
    data = Sequences.of(cycles)
    targets = [fit_target(job, data, at, design) for at in range(len(TARGETS))]
    with torch.no_grad():
        errors = (torch.stack([target(data.x) for target in targets], dim=1) - data.y).abs()
    return Targets(targets, errors.mean(dim=0)), data.preprocessing
