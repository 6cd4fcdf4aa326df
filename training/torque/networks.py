"""The paper's network and its baselines, as printed and in a form that learns quickly."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from edge_agent.tasks.torque.preprocessing import CHANNELS
from edge_agent.tasks.torque.recent_signals import HORIZON, WINDOW
from training.blocks import Attention, Recurrent, Tcn
from training.torque.examples import Examples
from training.torque.rotation_model import LARGEST_ERROR, WIDTH, Linear, hidden_layer

_GEOLOGY = np.isin(CHANNELS, ("soft_hard_ratio", "strength", "integrity"))
_TORQUE = np.isin(CHANNELS, ("torque", "raw_torque"))


@dataclass(frozen=True)
class Form:
    tcn: bool = True
    bilstm: bool = True
    attention: bool = True

    stride: int = 10
    """How many rows enter the network as one step."""

    encoder: tuple[int, ...] = (32, 32, 32)
    decoder: tuple[int, ...] = (32, 16)
    """The widths of each TCN's blocks. The attention is as wide as the decoder's first."""

    units: int = 32
    """Of the BiLSTM, in each direction."""


FULL_SIZE = Form(stride=1, encoder=(32, 64, 128), decoder=(64, 32), units=128)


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


class _Layers(nn.Module):
    """From a scaled window to a forecast. `beside` more inputs join the encoder's final states."""

    def __init__(self, form: Form, beside: int = 0) -> None:
        super().__init__()
        self.form = form
        width = len(CHANNELS) * form.stride
        self.tcn = Tcn(width, form.encoder) if form.tcn else None
        width = self.tcn.width if self.tcn else width
        self.bilstm = Recurrent(width, form.units, layers=2, dropout=0.1) if form.bilstm else None
        width = self.bilstm.width if self.bilstm else width
        if form.attention:
            self.attention = Attention(width, form.decoder[0], HORIZON, logarithmic=True)
            self.context = nn.Linear(width + beside, HORIZON * self.attention.width)
            self.decoder = Tcn(self.attention.width, form.decoder)
            self.last = nn.Linear(self.decoder.width, 1)
        else:
            self.last = nn.Linear(width + beside, HORIZON)

    def forward(self, scaled: Tensor, *beside: Tensor) -> Tensor:
        steps = scaled.reshape(-1, WINDOW // self.form.stride, len(CHANNELS) * self.form.stride)
        steps = self.tcn(steps) if self.tcn else steps
        steps = self.bilstm(steps) if self.bilstm else steps
        ends = self.bilstm.ends(steps) if self.bilstm else steps[:, -1]
        ends = torch.cat([ends, *beside], dim=1)
        if self.form.attention:
            context = self.context(ends).reshape(-1, HORIZON, self.attention.width)
            forecast: Tensor = self.last(self.decoder(self.attention(steps) + context)).squeeze(2)
        else:
            forecast = self.last(ends)
        return forecast


def _some_windows(examples: Examples) -> Tensor:
    return torch.tensor(examples.spread(2000).inputs("window")["window"])


class PrintedNetwork(nn.Module):
    """It reads the window alone, and all windows are scaled alike, by the training data's mean
    and deviation."""

    def __init__(self, examples: Examples) -> None:
        super().__init__()
        window = _some_windows(examples)
        self.mean, deviation = nn.Buffer(window.mean(dim=(0, 1))), window.std(dim=(0, 1))
        self.gain = nn.Buffer(torch.where(deviation > 0, 1 / deviation, 0))
        self.layers = _Layers(FULL_SIZE)

    def forward(self, window: Tensor, frame: Tensor) -> Tensor:
        forecast: Tensor = self.layers((window - self.mean) * self.gain)
        torque = forecast / self.gain[0] + self.mean[0]
        return (torque - frame[:, :1]) / frame[:, 1:]


class Network(nn.Module):
    """Each window is scaled by itself. The default model's ridge regression, which knows the
    pattern by angle, is a path around the layers, so they start at zero and fit what it leaves.
    They read that model's features too."""

    def __init__(self, examples: Examples, form: Form) -> None:
        super().__init__()
        self.scaling = _ByWindow(_some_windows(examples))
        self.linear = Linear(examples)
        self.hidden = hidden_layer(examples)
        self.layers = _Layers(form, beside=WIDTH)
        nn.init.zeros_(self.layers.last.weight), nn.init.zeros_(self.layers.last.bias)

    def forward(self, window: Tensor, frame: Tensor, features: Tensor) -> Tensor:
        rest = self.layers(self.scaling(window, frame), self.hidden(features))
        forecast: Tensor = self.linear(features) + rest
        return forecast
