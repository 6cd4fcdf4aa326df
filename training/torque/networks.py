"""The paper's network and its baselines, as printed and in a form that learns quickly."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from edge_agent.tasks.torque.preprocessing import CHANNELS
from edge_agent.tasks.torque.recent_signals import HORIZON, WINDOW
from training.blocks import Attention, Recurrent, Tcn
from training.ridge import fit_ridge
from training.torque.examples import Examples
from training.torque.rotation_model import LARGEST_ERROR, weights_of

_GEOLOGY = np.isin(CHANNELS, ("soft_hard_ratio", "strength", "integrity"))
_TORQUE = np.isin(CHANNELS, ("torque", "raw_torque"))
_SKIPPED_ROWS = 64


@dataclass(frozen=True)
class Form:
    tcn: bool = True
    bilstm: bool = True
    attention: bool = True

    by_window: bool = True
    """Whether each window is normalised by itself, with a linear path around the network.
    Otherwise all are scaled alike, by the training data's mean and deviation."""

    stride: int = 10
    """How many rows enter the network as one step."""

    units: int = 64
    """Of the BiLSTM, in each direction."""


FULL_SIZE = Form(stride=1, units=128)


class _ByWindow(nn.Module):
    """Torque in scales above its level, and other signals by their relative change."""

    def __init__(self, window: Tensor) -> None:
        super().__init__()
        self.torque = nn.Buffer(torch.tensor(_TORQUE).float())
        self.others = nn.Buffer(torch.tensor(~_TORQUE & ~_GEOLOGY).float())
        self.geology = nn.Buffer(torch.tensor(_GEOLOGY) * (window != 0).any(1).any(0).float())

    def forward(self, window: Tensor, frame: Tensor) -> Tensor:
        level, scale = frame[:, None, :1], frame[:, None, 1:]
        typical = window[:, -30:].mean(dim=1, keepdim=True)
        gain = (self.torque + self.others * level / (typical.abs() + 1e-9)) / scale + self.geology
        centre = self.torque * level + self.others * typical
        return ((window - centre) * gain).clamp(-LARGEST_ERROR, LARGEST_ERROR)


class _Globally(nn.Module):
    def __init__(self, window: Tensor) -> None:
        super().__init__()
        self.mean, deviation = nn.Buffer(window.mean(dim=(0, 1))), window.std(dim=(0, 1))
        self.gain = nn.Buffer(torch.where(deviation > 0, 1 / deviation, 0))

    def forward(self, window: Tensor, frame: Tensor) -> Tensor:
        return (window - self.mean) * self.gain


class Network(nn.Module):
    def __init__(self, examples: Examples, form: Form) -> None:
        super().__init__()
        some = examples.spread(20_000 if form.by_window else 2000)
        window = torch.tensor(some.spread(2000).inputs("window")["window"])
        self.form = form
        self.scaling = _ByWindow(window) if form.by_window else _Globally(window)
        width = len(CHANNELS) * form.stride
        self.tcn = Tcn(width, (32, 64, 128)) if form.tcn else None
        width = self.tcn.width if self.tcn else width
        self.bilstm = Recurrent(width, form.units, layers=2, dropout=0.1) if form.bilstm else None
        width = self.bilstm.width if self.bilstm else width
        if form.attention:
            self.attention = Attention(width, 64, HORIZON, logarithmic=True)
            self.context = nn.Linear(width, HORIZON * 64)
            self.decoder = Tcn(64, (64, 32))
        self.last = nn.Linear(32, 1) if form.attention else nn.Linear(width, HORIZON)
        if form.by_window:
            self.skip = self._fitted_skip(some)
            nn.init.zeros_(self.last.weight), nn.init.zeros_(self.last.bias)

    def _fitted_skip(self, examples: Examples) -> nn.Linear:
        parts = (examples[at : at + 1000].inputs("window") for at in range(0, len(examples), 1000))
        lags = torch.cat(
            [self.scaling(*map(torch.tensor, p.values()))[:, -_SKIPPED_ROWS:, -1] for p in parts]
        )
        targets = examples.targets.clip(-LARGEST_ERROR, LARGEST_ERROR)
        ridge = fit_ridge(lags.numpy(), targets, 100 / len(examples), weights_of(examples))
        skip = nn.Linear(_SKIPPED_ROWS, HORIZON).requires_grad_(False)
        skip.weight[:], skip.bias[:] = torch.tensor(ridge.weights.T), torch.tensor(ridge.bias)
        return skip

    def forward(self, window: Tensor, frame: Tensor) -> Tensor:
        scaled = self.scaling(window, frame)
        steps = scaled.reshape(-1, WINDOW // self.form.stride, len(CHANNELS) * self.form.stride)
        steps = self.tcn(steps) if self.tcn else steps
        steps = self.bilstm(steps) if self.bilstm else steps
        ends = self.bilstm.ends(steps) if self.bilstm else steps[:, -1]
        if self.form.attention:
            context = self.attention(steps) + self.context(ends).reshape(-1, HORIZON, 64)
            forecast: Tensor = self.last(self.decoder(context)).squeeze(2)
        else:
            forecast = self.last(ends)
        if isinstance(self.scaling, _Globally):
            torque = forecast / self.scaling.gain[0] + self.scaling.mean[0]
            return (torque - frame[:, :1]) / frame[:, 1:]
        skipped: Tensor = self.skip(scaled[:, -_SKIPPED_ROWS:, -1])
        return forecast + skipped
