"""Quantises a graph, and holds the result against float32 and a baseline."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from edge_agent.core.errors import Refusal
from edge_agent.models import bundle
from edge_agent.models.model import Model, Part, Tensors
from export.graph import layers, quantise

ALLOWED_INT8_LOSS = 0.01
GOLDEN_ROWS, RANKING_ROWS = 4, 32


@dataclass(frozen=True)
class Validated:
    """An int8 model, with its hold-out error beside those of float32 and of a baseline."""

    model: Model
    float_model: Model
    golden_inputs: Tensors

    error: float
    float_error: float
    baseline_error: float
    baseline: str

    int8_layers: tuple[str, ...]
    float_layers: tuple[str, ...]

    refitted: bool = False
    """Whether the model has since been fitted on the hold-out too. The errors are from before."""

    @property
    def int8_share(self) -> str:
        return f"{len(self.int8_layers)} of {len(self.int8_layers) + len(self.float_layers)}"

    @property
    def beats_baseline(self) -> bool:
        return self.error < self.baseline_error

    @property
    def int8_is_close(self) -> bool:
        return self.error <= self.float_error * (1 + ALLOWED_INT8_LOSS)

    @property
    def useful(self) -> bool:
        """Whether it may go into a bundle."""
        return self.beats_baseline and self.int8_is_close

    @property
    def ratio(self) -> float:
        return self.ratio_of(self.error)

    def ratio_of(self, error: float) -> float:
        """Over the baseline's error, which is 0 where a signal never moves."""
        return error / self.baseline_error if self.baseline_error else math.inf

    def summary(self) -> str:
        return (
            f"{self.model.name}{' (simulated data)' if self.model.manifest.simulated else ''}: "
            f"hold-out error {self.error:.4g} with {self.int8_share} layers in "
            f"int8, {self.float_error:.4g} in float32; {self.baseline} {self.baseline_error:.4g}, "
            f"ratio {self.ratio:.3f}"
        ) + (" (scored before its refit)" if self.refitted else "")

    def replaced_by(self, refit: "Validated") -> "Validated":
        """The refit under this model's scores, or this model if the refit is unsound."""
        # A refit has seen the hold-out, so its own scores there can only show a fault.
        if not (refit.int8_is_close and refit.error <= self.error):
            return self
        scores = {f"{key}_before_refit": s for key, s in self.model.manifest.scores.items()}
        manifest = msgspec.structs.replace(refit.model.manifest, scores=scores)
        model = Model(manifest, refit.model.graph)
        return replace(
            refit, model=model, error=self.error, float_error=self.float_error, refitted=True
        )

    def with_parts(self, parts: Mapping[str, "Validated"]) -> "Validated":
        return replace(self, model=Model(self.model.manifest, self.model.graph, as_parts(parts)))

    def require_useful(self) -> None:
        """Refuse a model that should not go on a machine."""
        if not self.beats_baseline:
            raise Refusal(
                f"no bundle written: the model is no better than {self.baseline}. "
                f"{self.summary()}. Train on more recordings, or choose another --model"
            )
        if not self.int8_is_close:
            raise Refusal(
                f"no bundle written: int8 is more than {ALLOWED_INT8_LOSS:.0%} worse than float32, "
                f"even with its sensitive layers in float. {self.summary()}. "
                "Try another --seed or --model"
            )


def as_parts(parts: Mapping[str, Validated]) -> dict[str, Part]:
    return {name: bundle.as_part(part.model, part.golden_inputs) for name, part in parts.items()}


def validate(
    float_model: Model,
    examples: Tensors,
    error_of: Callable[[Model], float],
    baseline_error: float,
    baseline: str = "persistence",
) -> Validated:
    """Quantise a model, moving the most sensitive layers back to float until it is close enough.

    `error_of` scores a model on the hold-out through the agent's own step. `examples` are some
    tens of real graph inputs: they rank the layers, and the first few become the golden inputs.
    """
    manifest, graph = float_model.manifest, float_model.graph
    float_error, ranked = error_of(float_model), layers(graph)
    golden = {name: array[:GOLDEN_ROWS] for name, array in examples.items()}

    def with_in_float(kept: list[str]) -> Validated:
        int8 = quantise(graph, kept)
        error = error_of(Model(manifest, int8))
        scores = {"error": error, "float32_error": float_error, "baseline_error": baseline_error}
        model = Model(msgspec.structs.replace(manifest, scores=scores), int8)
        errors, rest = (error, float_error, baseline_error), ranked[len(kept) :]
        return Validated(model, float_model, golden, *errors, baseline, tuple(rest), tuple(kept))

    validated, count = with_in_float([]), 0
    while not validated.int8_is_close and count < len(ranked) - 1:
        if count == 0:
            ranked = _by_sensitivity(float_model, ranked, examples)
        count = min(count + 1 + count // 2, len(ranked) - 1)
        validated = with_in_float(ranked[:count])
    return validated


def run_by_row(model: Model, inputs: Tensors, count: int) -> np.typing.NDArray[np.float32]:
    """The first output for up to `count` rows, run one by one as the agent runs them. A batch
    would share one quantisation range."""
    rows = range(min(len(next(iter(inputs.values()))), count))
    return np.concatenate([model.run({n: a[[r]] for n, a in inputs.items()})[0] for r in rows])


def _by_sensitivity(float_model: Model, names: list[str], examples: Tensors) -> list[str]:
    """The layers, the one whose quantisation alone moves the first output most coming first."""
    exact = run_by_row(float_model, examples, RANKING_ROWS)

    def harm(name: str) -> float:
        alone = quantise(float_model.graph, set(names) - {name})
        moved = run_by_row(Model(float_model.manifest, alone), examples, RANKING_ROWS) - exact
        return float(np.mean(moved**2))

    return sorted(names, key=harm, reverse=True)
