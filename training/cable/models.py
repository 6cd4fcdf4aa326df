"""How each cable model is fitted."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from edge_agent.core.errors import Refusal
from edge_agent.tasks.cable.preprocessing import InputForm
from training.cable.data import Array, Data, Rows, Split
from training.cable.networks import NETWORKS, Corrected, Scaled, perceptron
from training.cable.scores import Scores, spans
from training.fitting import Schedule, fit, seed_all
from training.job import Job
from training.ridge import Ridge, fit_ridge

DEFAULT = "memory"
MODELS = (DEFAULT, "memory-linear", "linear", *NETWORKS)

LAGS_S = (0.3, 1.0, 3.0, 10.0, 30.0)
SLACKS = (0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4)
WINDOW_STEPS, WINDOW_S = 32, 10.0

PENALTIES = (1e-6, 1e-4, 1e-3, 1e-2, 3e-2, 1e-1)
PENALTY_TOLERANCE = 1.2
"""The strongest penalty within this of the best is taken: another run will differ more."""

ROWS_FOR_A_CORRECTION = 2000
"""With fewer, a network learns the quirks of one run."""

MOST_ROWS = 150_000
"""More are thinned out evenly. At high rates, neighbouring rows are near copies."""

BATCHES = 100


@dataclass(frozen=True)
class Fitted:
    name: str
    view: InputForm
    module: nn.Module

    def scores(self, data: Data, rows: Rows) -> Scores:
        """In float32."""
        x = data.features(self.view, rows)
        with torch.no_grad():
            parts = [self.module(part) for part in torch.split(torch.from_numpy(x), 2048)]
        return Scores(torch.cat(parts).double().numpy(), data.truth[rows])

    @property
    def size(self) -> int:
        """How many weights it has."""
        linear = self.module.weights.numel() if isinstance(self.module, Corrected) else 0
        return linear + sum(weights.numel() for weights in self.module.parameters())


def require_known(name: str) -> None:
    if name not in MODELS:
        raise Refusal(f"no cable model is called '{name}'; choose from {', '.join(MODELS)}")


def thinned(rows: Rows, most: int) -> Rows:
    return rows[:: math.ceil(len(rows) / most)]


def view_of(name: str, data: Data, split: Split) -> InputForm:
    scale = tuple(spans(data.inputs[split.seen]).tolist())
    if name in NETWORKS:
        stride = max(round(WINDOW_S / WINDOW_STEPS / data.period_s), 1)
        return InputForm(scale, steps=WINDOW_STEPS, stride=stride)
    return InputForm(scale) if name == "linear" else InputForm(scale, LAGS_S, SLACKS)


def fit_model(
    job: Job, data: Data, split: Split, name: str, view: InputForm | None = None
) -> Fitted:
    view = view or view_of(name, data, split)
    fitting = thinned(split.fit, MOST_ROWS)
    rows = np.concatenate([fitting, thinned(split.tune, MOST_ROWS // 15)])
    x, y, count = data.features(view, rows), data.truth[rows], len(fitting)
    seed_all(job.seed)
    if name in NETWORKS:
        network = Scaled(NETWORKS[name](x.shape[-1], y.shape[-1]), x[:count], y[:count])
        schedule = Schedule(job.epochs or 100, 1e-3, weight_decay=1e-4, patience=30)
        _descend(job, name, network, x, y, count, spans(y), schedule, batch=64)
        return Fitted(name, view, network)
    ridge = fit_ridge(x, y) if name == "linear" else _tuned_ridge(x, y, view, count)
    if name != DEFAULT or len(rows) < ROWS_FOR_A_CORRECTION:
        return Fitted(name, view, Corrected(ridge))
    left = y - ridge(x)
    correction = Scaled(perceptron(x.shape[-1], y.shape[-1]), x[:count], left[:count])
    schedule = Schedule(job.epochs or 200, 5e-3, weight_decay=0.05, patience=100)
    loss = _descend(job, name, correction, x, left, count, spans(y), schedule, batch=256)
    helps = loss * PENALTY_TOLERANCE < np.mean((left[count:] / spans(y)) ** 2)
    return Fitted(name, view, Corrected(ridge, correction if helps else None).eval())


def _towards_linear(x: NDArray[np.float32], y: Array, view: InputForm, penalty: float) -> Ridge:
    """A ridge whose penalty draws it towards plain linear regression, not towards the mean.

    It then keeps its proportions under loads that are larger or smaller than those it has seen.
    """
    now = np.array([part == "now" for _, part in view.meanings()])
    plain = fit_ridge(x[:, now], y)
    rest = fit_ridge(x, y - plain(x[:, now]), penalty)
    rest.weights[now] += plain.weights
    return Ridge(rest.weights, rest.bias + plain.bias)


def _tuned_ridge(x: NDArray[np.float32], y: Array, view: InputForm, count: int) -> Ridge:
    def error(penalty: float) -> float:
        ridge = _towards_linear(x[:count], y[:count], view, penalty)
        return float(np.mean(((ridge(x[count:]) - y[count:]) / spans(y)) ** 2))

    errors = {penalty: error(penalty) for penalty in PENALTIES}
    allowed = PENALTY_TOLERANCE * min(errors.values())
    return _towards_linear(x, y, view, max(p for p in PENALTIES if errors[p] <= allowed))


def _descend(
    job: Job,
    name: str,
    module: nn.Module,
    x: NDArray[np.float32],
    y: Array,
    count: int,
    scale: Array,
    schedule: Schedule,
    batch: int,
) -> float:
    """Fit on the first `count` rows, and return the best min-max-scaled MSE on the others."""
    inputs, targets, span = (torch.from_numpy(a).float() for a in (x, y, scale))

    def loss(rows: Tensor) -> Tensor:
        error: Tensor = (module(inputs[rows]) - targets[rows]) / span
        return error.square().mean()

    def epoch(chance: np.random.Generator) -> Iterator[Tensor]:
        drawn = torch.from_numpy(chance.permutation(count)[: BATCHES * batch])
        return (loss(rows) for rows in torch.split(drawn, batch))

    def tuning() -> float:
        parts = torch.split(torch.arange(count, len(inputs)), 1024)
        return sum(float(loss(rows)) * len(rows) for rows in parts) / (len(inputs) - count)

    label = f"cable {name}"
    return min(
        fit(module, epoch, tuning, schedule, seed=job.seed, label=label, checkpoint=job.checkpoint)
    )
