"""Networks that predict a cycle as a ratio to the recent ones."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from edge_agent.tasks.cycle.summary import TARGETS

OUTPUTS = 2 * len(TARGETS)
"""A shift and the logarithm of a spread, for each target."""

MEMBERS, UNITS = 8, 32

HIDDEN_GAIN, LINEAR_GAIN = 0.3, 0.1
"""They are small, to keep the first steps of a fit near the base."""


class Ensemble(nn.Module):
    """Small residual MLPs with a linear path, which learn side by side from their own errors."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.first = nn.Parameter(torch.randn(MEMBERS, inputs, UNITS) / (2 * inputs**0.5))
        self.first_bias = nn.Parameter(torch.zeros(MEMBERS, 1, UNITS))
        self.second = nn.Parameter(torch.randn(MEMBERS, UNITS, UNITS) / UNITS**0.5)
        self.last = nn.Parameter(torch.zeros(MEMBERS, UNITS, OUTPUTS))
        self.linear = nn.Parameter(torch.zeros(MEMBERS, inputs, OUTPUTS))
        self.bias = nn.Parameter(torch.zeros(MEMBERS, 1, OUTPUTS))

    def forward(self, x: Tensor) -> Tensor:
        """As (members, batch, outputs)."""
        hidden = functional.silu(x @ self.first + self.first_bias)
        hidden = hidden + functional.silu(hidden @ self.second)
        hidden = functional.dropout(hidden, 0.1, self.training)
        return HIDDEN_GAIN * hidden @ self.last + LINEAR_GAIN * x @ self.linear + self.bias


class Merged(nn.Module):
    """An ensemble's mean as one wide network, whose plain matrices can be quantised."""

    def __init__(self, ensemble: Ensemble) -> None:
        super().__init__()
        self.first = linear(torch.cat(list(ensemble.first), dim=1), ensemble.first_bias.flatten())
        self.second = linear(torch.block_diag(*ensemble.second))  # type: ignore[no-untyped-call]
        self.last = linear(HIDDEN_GAIN / MEMBERS * ensemble.last.flatten(0, 1))
        self.direct = linear(
            LINEAR_GAIN * ensemble.linear.mean(dim=0), ensemble.bias.mean(dim=(0, 1))
        )

    def forward(self, x: Tensor) -> Tensor:
        hidden = functional.silu(self.first(x))
        y: Tensor = self.last(hidden + functional.silu(self.second(hidden))) + self.direct(x)
        return y


def linear(weights: Tensor, bias: Tensor | None = None) -> nn.Linear:
    layer = nn.Linear(*weights.shape, bias=bias is not None)  # type: ignore[misc]
    layer.weight.data = weights.detach().T.float().contiguous()
    if bias is not None:
        layer.bias.data = bias.detach().float()
    return layer


class Stage(nn.Module):
    """Scales the inputs of one prediction, and turns its outputs into multiples of the base."""

    def __init__(self, x: NDArray[np.float32], gain: NDArray[np.float64], flatness: float) -> None:
        """Shifts are in units of `gain`. With `flatness` 0 they grow with the base, with 1 not."""
        super().__init__()
        deviation = x.std(axis=0)
        self.centre = torch.tensor(x.mean(axis=0))
        # An input that never varied in training has taught the network nothing.
        self.scale = torch.tensor((deviation > 1e-5) / np.maximum(deviation, 1e-5)).float()
        self.gain, self.flatness = torch.tensor(gain).float(), flatness
        self.body: nn.Module = nn.Identity()

    def scaled(self, x: Tensor) -> Tensor:
        return ((x - self.centre) * self.scale).clamp(-5, 5)

    def forward(self, x: Tensor, level: Tensor) -> Tensor:
        """`level` is the base over the typical cycle."""
        shift, spread = self.body(self.scaled(x)).split(len(TARGETS), dim=1)
        value = 1 + shift * self.gain * level**-self.flatness
        return torch.cat([value, spread.clamp(-4, 2).exp() * self.gain / level], dim=1)


class Ratios(nn.Module):
    def __init__(self, typical: Sequence[float], stages: Sequence[Stage]) -> None:
        super().__init__()
        self.typical = torch.tensor(typical[: len(TARGETS)])
        self.stages = nn.ModuleList(stages)

    def forward(self, *given: Tensor) -> tuple[Tensor, ...]:
        """Takes `features.inputs` in order: the base if there are units, history, early."""
        level = torch.ones(1)
        if len(self.typical):
            level, given = given[0] / self.typical, given[1:]
        return tuple(
            stage(torch.cat(given[: at + 1], dim=1), level) for at, stage in enumerate(self.stages)
        )
