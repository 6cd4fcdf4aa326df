"""Layers that the three papers' networks share. All take and give (batch, time, channels)."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional


class _Residual(nn.Module):
    def __init__(self, inputs: int, outputs: int, kernel: int, dilation: int, dropout: float):
        super().__init__()
        self.reach = (kernel - 1) * dilation
        self.convolutions = nn.ModuleList(
            nn.utils.parametrizations.weight_norm(
                nn.Conv1d(width, outputs, kernel, dilation=dilation)
            )
            for width in (inputs, outputs)
        )
        self.dropout = nn.Dropout(dropout)
        self.skip = nn.Conv1d(inputs, outputs, 1) if inputs != outputs else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        y = x
        for convolution in self.convolutions:
            y = self.dropout(torch.relu(convolution(functional.pad(y, (self.reach, 0)))))
        return torch.relu(y + self.skip(x))


class Tcn(nn.Module):
    """Residual blocks of causal convolutions, whose dilation doubles with each block."""

    def __init__(self, inputs: int, channels: Sequence[int], kernel: int = 3, dropout: float = 0.1):
        super().__init__()
        widths = [inputs, *channels]
        self.width = widths[-1]
        self.blocks = nn.Sequential(
            *(
                _Residual(widths[i], widths[i + 1], kernel, 2**i, dropout)
                for i in range(len(channels))
            )
        )

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.blocks(x.transpose(1, 2))
        return y.transpose(1, 2)


class Recurrent(nn.Module):
    """A BiLSTM by default, or any of torch's recurrent layers."""

    def __init__(
        self,
        inputs: int,
        units: int,
        layers: int = 1,
        dropout: float = 0.0,
        cell: type[nn.LSTM] | type[nn.GRU] | type[nn.RNN] = nn.LSTM,
        both_ways: bool = True,
    ):
        super().__init__()
        self.units, self.width = units, units * (2 if both_ways else 1)
        self.cell = cell(
            inputs,
            units,
            num_layers=layers,
            batch_first=True,
            dropout=dropout if layers > 1 else 0.0,
            bidirectional=both_ways,
        )

    def forward(self, x: Tensor) -> Tensor:
        states: Tensor = self.cell(x)[0]
        return states

    def ends(self, states: Tensor) -> Tensor:
        """Each direction's state once it has read the whole sequence, as (batch, width)."""
        if self.width == self.units:
            return states[:, -1]
        return torch.cat([states[:, -1, : self.units], states[:, 0, self.units :]], dim=1)


class Attention(nn.Module):
    """Scaled dot-product attention of the last `queries` steps over all steps.

    The logarithmic form compares queries and keys by their ratios, not their differences.
    """

    def __init__(self, inputs: int, width: int, queries: int, logarithmic: bool = False):
        super().__init__()
        self.width, self.queries, self.logarithmic = width, queries, logarithmic
        self.query, self.key, self.value = (nn.Linear(inputs, width) for _ in range(3))
        if logarithmic:
            self.log_query, self.log_key = nn.Linear(width, width), nn.Linear(width, width)

    def forward(self, x: Tensor) -> Tensor:
        query, key = self.query(x[:, -self.queries :]), self.key(x)
        if self.logarithmic:
            query = self.log_query(torch.log(functional.softplus(query) + 1e-8))
            key = self.log_key(torch.log(functional.softplus(key) + 1e-8))
        weights = torch.softmax(query @ key.transpose(1, 2) / math.sqrt(self.width), dim=-1)
        attended: Tensor = weights @ self.value(x)
        return attended


class SqueezeExcitation(nn.Module):
    """Weights each channel by a gate on the means of all channels over time."""

    def __init__(self, width: int, reduction: int = 8):
        super().__init__()
        self.width = width
        narrow = max(width // reduction, 1)
        self.gate = nn.Sequential(
            nn.Linear(width, narrow), nn.ReLU(), nn.Linear(narrow, width), nn.Sigmoid()
        )

    def forward(self, x: Tensor) -> Tensor:
        gate: Tensor = self.gate(x.mean(dim=1, keepdim=True))
        return x * gate
