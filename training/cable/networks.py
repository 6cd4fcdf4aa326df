"""The cable paper's network, its seven baselines, and the small default."""

from collections.abc import Callable

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor, nn

from training.blocks import Attention, Recurrent, SqueezeExcitation, Tcn
from training.ridge import Reals, Ridge

WIDTH = 32

REACH = 0.25
"""How far beyond each feature's training range a correction is followed, as a share of it.

Drag grows faster than speed, and the linear part alone falls short. Chosen on simulated bends at
11.5, 13 and 15 m/min."""


def _tensor(values: ArrayLike) -> Tensor:
    return torch.tensor(np.asarray(values), dtype=torch.float32)


class Scaled(nn.Module):
    """Standardises a body's inputs and outputs inside the graph."""

    def __init__(self, body: nn.Module, x: Reals, y: Reals) -> None:
        super().__init__()
        self.body = body
        columns = x.reshape(-1, x.shape[-1])
        self.x_mean = nn.Buffer(_tensor(columns.mean(axis=0)))
        self.x_deviation = nn.Buffer(_tensor(np.maximum(columns.std(axis=0), 1e-3)))
        reach = REACH * np.ptp(columns, axis=0)
        self.lowest = nn.Buffer(_tensor(columns.min(axis=0) - reach))
        self.highest = nn.Buffer(_tensor(columns.max(axis=0) + reach))
        self.y_mean = nn.Buffer(_tensor(y.mean(axis=0)))
        self.y_deviation = nn.Buffer(_tensor(y.std(axis=0)))

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.body((x - self.x_mean) / self.x_deviation)
        return self.y_mean + self.y_deviation * y


class Corrected(nn.Module):
    """A linear map and, where the data can carry one, a small network on what it leaves."""

    def __init__(self, ridge: Ridge, correction: Scaled | None = None) -> None:
        super().__init__()
        self.weights, self.bias = nn.Buffer(_tensor(ridge.weights)), nn.Buffer(_tensor(ridge.bias))
        self.correction = correction

    def forward(self, x: Tensor) -> Tensor:
        # Not a MatMul, so it stays in float: 8 bits would round the whole stress, where in the
        # correction they round only a few per cent of it.
        y = (x.unsqueeze(-1) * self.weights).sum(dim=1) + self.bias
        if (correction := self.correction) is not None:
            # Far beyond the training data only the linear part goes on growing.
            y = y + correction(
                torch.minimum(torch.maximum(x, correction.lowest), correction.highest)
            )
        return y


def perceptron(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(
        nn.Linear(inputs, 96), nn.SiLU(), nn.Linear(96, 96), nn.SiLU(), nn.Linear(96, outputs)
    )


class Stack(nn.Module):
    """Any of a TCN, a recurrent layer and a weighting, in that order, then a linear layer."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        tcn: bool = False,
        cell: type[nn.LSTM] | type[nn.GRU] | type[nn.RNN] | None = None,
        weighting: str = "",
    ) -> None:
        super().__init__()
        self.tcn = Tcn(inputs, (16, 16, WIDTH, WIDTH), dropout=0.02) if tcn else nn.Identity()
        width = WIDTH if tcn else inputs
        self.recurrent = (
            Recurrent(width, WIDTH, cell=cell, both_ways=cell is nn.LSTM) if cell else None
        )
        width = self.recurrent.width if self.recurrent else width
        self.excitation = SqueezeExcitation(width) if weighting == "se" else nn.Identity()
        self.attention = Attention(width, width, 1) if weighting == "attention" else None
        self.head = nn.Linear(width, outputs)

    def forward(self, x: Tensor) -> Tensor:
        x = self.tcn(x)
        if self.recurrent:
            states = self.excitation(self.recurrent(x))
            last = self.recurrent.ends(states)
            if self.attention:
                last = last + self.attention(states)[:, 0]
        else:
            last = x[:, -1]
        y: Tensor = self.head(last)
        return y


NETWORKS: dict[str, Callable[[int, int], nn.Module]] = {
    "tcn-bilstm-se": lambda i, o: Stack(i, o, tcn=True, cell=nn.LSTM, weighting="se"),
    "rnn": lambda i, o: Stack(i, o, cell=nn.RNN),
    "gru": lambda i, o: Stack(i, o, cell=nn.GRU),
    "tcn": lambda i, o: Stack(i, o, tcn=True),
    "bilstm": lambda i, o: Stack(i, o, cell=nn.LSTM),
    "tcn-bilstm": lambda i, o: Stack(i, o, tcn=True, cell=nn.LSTM),
    "bilstm-se": lambda i, o: Stack(i, o, cell=nn.LSTM, weighting="se"),
    "tcn-bilstm-attention": lambda i, o: Stack(i, o, tcn=True, cell=nn.LSTM, weighting="attention"),
}
