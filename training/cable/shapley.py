"""SHAP values of players that are whole parts of a model's input: groups or components."""

import logging
from dataclasses import dataclass

import numpy as np

from edge_agent.models.model import Model
from training.cable.data import Rows
from training.metrics import Array

MOST_COALITIONS = 62
"""Up to six players are worked out exactly. More are sampled."""


@dataclass(frozen=True)
class Players:
    names: list[str]
    parts: Array
    """As (players, rows, *a model's input). Over the players they add up to each row's input."""

    levels: Array
    """As (rows, players): how high each player stands, for the colours of a plot."""


def _standardised(x: Array) -> tuple[Array, Array]:
    flat = x.reshape(len(x), -1)
    deviation = np.maximum(flat.std(axis=0), 1e-9)
    return (flat - flat.mean(axis=0)) / deviation, deviation


def groups(x: Array, labels: list[str]) -> Players:
    """One player for all the flattened features that share a label."""
    names = list(dict.fromkeys(labels))
    masks = np.array([[label == name for label in labels] for name in names])
    parts = masks.reshape(len(names), 1, *x.shape[1:]) * x
    return Players(names, parts, _standardised(x)[0] @ masks.T)


def components(x: Array, most: int) -> tuple[Players, Array, Array]:
    """The first principal components and the rest as one more player, so that nothing is left out;
    with each component's share of the variance, and its squared loadings."""
    standard, deviation = _standardised(x)
    _, singular, axes = np.linalg.svd(standard, full_matrices=False)
    axes = axes[:most]
    scores = standard @ axes.T
    parts = np.einsum("rc,cf->crf", scores, axes * deviation).reshape(len(axes), *x.shape)
    players = Players(
        [*(f"component {number}" for number in range(1, len(axes) + 1)), "the rest"],
        np.concatenate([parts, [x - parts.sum(axis=0)]]),
        np.column_stack([scores, np.zeros(len(x))]),
    )
    return players, (singular**2 / max(np.sum(singular**2), 1e-12))[:most], axes**2


def values(model: Model, players: Players, rows: Rows, background: Rows) -> Array:
    """The SHAP values at `rows`, as (rows, players, outputs)."""
    import shap  # It takes seconds to load, which `train` need not spend.

    count = len(players.names)

    # To the library a player's value is the row that its part is taken from.
    def predict(sources: Array) -> Array:
        batches = np.array_split(sources.astype(int), len(sources) // 1024 + 1)
        inputs = (players.parts[np.arange(count), batch].sum(axis=1) for batch in batches)
        return np.concatenate(
            [model.run({"x": x.astype(np.float32)})[0] for x in inputs], dtype=float
        )

    def table(sources: Rows) -> Array:
        return np.repeat(sources[:, None], count, axis=1).astype(float)

    logging.getLogger("shap").setLevel(logging.ERROR)  # It advises against the paper's 200 rows.
    found = shap.KernelExplainer(predict, table(background)).shap_values(
        table(rows), nsamples=max(MOST_COALITIONS, 4 * count), l1_reg=0, silent=True
    )
    return np.reshape(found, (len(rows), count, -1))
