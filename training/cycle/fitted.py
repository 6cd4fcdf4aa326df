"""A fitted network, and its way to a validated int8 model."""

from dataclasses import dataclass

import msgspec
import numpy as np
from torch import nn

from edge_agent.models.manifest import Manifest
from edge_agent.models.model import Tensors
from edge_agent.signal.stroke import CORE
from edge_agent.tasks.cycle.features import inputs
from edge_agent.tasks.cycle.past_cycles import DEPTH
from edge_agent.tasks.cycle.preprocessing import Preprocessing
from edge_agent.tasks.cycle.summary import LEVELS
from export.graph import to_onnx
from export.validation import Validated, validate
from training.cycle.dataset import Cycles
from training.cycle.scoring import served


def site_recipe(cycles: Cycles) -> Preprocessing:
    typical = cycles.means[:, : len(LEVELS)].mean(axis=0)
    return Preprocessing(
        cycles.source.origin, tuple(typical.tolist()), cycles.source.units["power"]
    )


@dataclass(frozen=True)
class Fitted:
    module: nn.Module
    recipe: Preprocessing

    def given(self, cycles: Cycles) -> Tensors:
        """The graph's inputs for each cycle but the first."""
        early = np.nan_to_num(cycles.early(self.recipe), nan=1.0)
        return inputs(cycles.examples().past, self.recipe, cycles.source.columns, early)[0]

    def validated(self, name: str, held_out: Cycles, simulated: bool) -> Validated:
        """Quantised, and scored by the task's own step from a fresh state."""
        recipe, site = self.recipe, held_out.site
        read = dict.fromkeys([*CORE, *recipe.sequence])
        manifest = Manifest(
            task="cycle",
            model=name,
            signals={
                signal: site.signals[signal].unit if recipe.typical else ""
                for signal in read
                if signal in site.signals
            },
            period_s=0,
            window=1 if recipe.sequence else DEPTH,
            preprocessing=msgspec.to_builtins(recipe),
            simulated=simulated,
        )
        given = self.given(held_out[:64])
        return validate(
            to_onnx(self.module, given, ("before", "refined")[: 1 + bool(recipe.early)]),
            manifest,
            given,
            lambda model: served(model, held_out).ratio(),
            baseline_error=1.0,
            baseline="repeating the last cycle",
        )
