"""Quantises a graph, and holds the result against float32 and a baseline."""

from collections.abc import Callable
from dataclasses import dataclass

import msgspec
import numpy as np

from edge_agent.core.errors import Refusal
from edge_agent.models.manifest import Manifest
from edge_agent.models.model import Model, Tensors
from export.graph import layers, quantise

ALLOWED_INT8_LOSS = 0.01
GOLDEN_ROWS = 4


@dataclass(frozen=True)
class Validated:
    model: Model
    float_model: Model
    golden_inputs: Tensors

    error: float
    float_error: float
    baseline_error: float
    baseline: str

    int8_layers: tuple[str, ...]
    float_layers: tuple[str, ...]

    def summary(self) -> str:
        total = len(self.int8_layers) + len(self.float_layers)
        return (
            f"{self.model.name}{' (simulated data)' if self.model.manifest.simulated else ''}: "
            f"hold-out error {self.error:.4g} with {len(self.int8_layers)} of {total} layers in "
            f"int8, {self.float_error:.4g} in float32; {self.baseline} {self.baseline_error:.4g}, "
            f"ratio {self.error / self.baseline_error:.3f}"
        )

    def require_useful(self) -> None:
        """Refuse a model that should not go on a machine."""
        if not self.error < self.baseline_error:
            raise Refusal(
                f"no bundle written: the model is no better than {self.baseline}. "
                f"{self.summary()}. Train on more recordings, or choose another --model"
            )
        if not self.error <= self.float_error * (1 + ALLOWED_INT8_LOSS):
            raise Refusal(
                f"no bundle written: int8 is more than {ALLOWED_INT8_LOSS:.0%} worse than float32, "
                f"even with its sensitive layers in float. {self.summary()}. "
                "Try another --seed or --model"
            )


def validate(
    graph: bytes,
    manifest: Manifest,
    examples: Tensors,
    error_of: Callable[[Model], float],
    baseline_error: float,
    baseline: str = "persistence",
) -> Validated:
    """Quantise `graph`, moving the most sensitive layers back to float until it is close enough.

    `error_of` scores a model on the hold-out through the agent's own step. `examples` are some
    tens of real graph inputs: they rank the layers, and the first few become the golden inputs.
    """
    float_model = Model(manifest, graph)
    float_error = error_of(float_model)
    ranked = layers(graph)
    model = Model(manifest, quantise(graph))
    error, kept = error_of(model), 0
    while not error <= float_error * (1 + ALLOWED_INT8_LOSS) and kept < len(ranked) - 1:
        if kept == 0:
            ranked = _by_sensitivity(float_model, ranked, examples)
        kept = min(kept + 1 + kept // 2, len(ranked) - 1)
        model = Model(manifest, quantise(graph, ranked[:kept]))
        error = error_of(model)
    scores = {"error": error, "float32_error": float_error, "baseline_error": baseline_error}
    manifest = msgspec.structs.replace(manifest, scores=manifest.scores | scores)
    return Validated(
        model=Model(manifest, model.graph),
        float_model=float_model,
        golden_inputs={name: array[:GOLDEN_ROWS] for name, array in examples.items()},
        error=error,
        float_error=float_error,
        baseline_error=baseline_error,
        baseline=baseline,
        int8_layers=tuple(ranked[kept:]),
        float_layers=tuple(ranked[:kept]),
    )


def _by_sensitivity(float_model: Model, names: list[str], examples: Tensors) -> list[str]:
    """The layers, the one whose quantisation alone moves the first output most coming first."""

    def outputs(model: Model) -> np.typing.NDArray[np.float32]:
        # Row by row, as the agent runs them: a batch would share one quantisation range.
        rows = range(min(len(next(iter(examples.values()))), 32))
        return np.stack([model.run({n: a[[r]] for n, a in examples.items()})[0] for r in rows])

    exact = outputs(float_model)

    def harm(name: str) -> float:
        alone = quantise(float_model.graph, set(names) - {name})
        return float(np.mean((outputs(Model(float_model.manifest, alone)) - exact) ** 2))

    return sorted(names, key=harm, reverse=True)
