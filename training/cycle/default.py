"""Fits the default ensemble, and the linear model that reads the same inputs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import msgspec
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from edge_agent.signal.phases import Array
from edge_agent.tasks.cycle.features import inputs
from edge_agent.tasks.cycle.preprocessing import Preprocessing
from edge_agent.tasks.cycle.summary import LEVELS, TARGETS
from training.cycle.dataset import FEWEST_CYCLES, Cycles, Examples
from training.cycle.fitted import Fitted, site_recipe
from training.cycle.ratios import Ensemble, Merged, Ratios, Stage, linear
from training.fitting import Schedule, fit, seed_all
from training.job import Job
from training.ridge import fit_ridge

BATCH = 128


@dataclass(frozen=True)
class Lesson:
    """What one stage learns from. Its error is `(shift - wanted) * weight`."""

    name: str
    x: Tensor
    wanted: Tensor
    weight: Tensor


Teacher = Callable[[Job, Lesson], nn.Module]


def ensemble(job: Job, lesson: Lesson) -> nn.Module:
    seed_all(job.seed)
    network = Ensemble(lesson.x.shape[1])
    refining = lesson.name == "refined"

    def loss(rows: Tensor | slice, fair: bool) -> Tensor:
        shift, spread = network(lesson.x[rows]).split(len(TARGETS), dim=2)
        error = (shift - lesson.wanted[rows]) * lesson.weight[rows]
        misfit = functional.huber_loss(error, torch.zeros_like(error), "none", 1 if refining else 2)
        if fair:  # Or wild stretches of ground would teach it to expect wildness everywhere.
            misfit = misfit * torch.exp(-spread.detach().clamp(min=-2))
        return torch.mean(misfit + 0.3 * (error.detach().abs() * torch.exp(-spread) + spread))

    def losses(chance: np.random.Generator) -> Iterator[Tensor]:
        for rows in torch.split(torch.tensor(chance.permutation(len(lesson.x))), BATCH):
            yield loss(rows, fair=not refining)

    epochs = min(job.epochs or 1000, 100 if refining else 30)
    fit(
        network,
        losses,
        # The schedule is fixed, so that no cycles need be kept back to stop on.
        lambda: float(loss(slice(None, None, len(lesson.x) // 500 + 1), fair=False)),
        Schedule(epochs, 5e-3, weight_decay=0.1, patience=epochs),
        seed=job.seed,
        label=f"cycle, {lesson.name}",
        checkpoint=job.checkpoint,
    )
    return Merged(network)


def ridge(job: Job, lesson: Lesson) -> nn.Module:
    x, wanted, weight = (t.double().numpy() for t in (lesson.x, lesson.wanted, lesson.weight))
    found = fit_ridge(x, wanted, 100 / len(x), (weight**2).mean(axis=1))
    spread = np.log(np.abs((found(x) - wanted) * weight).mean(axis=0) + 1e-6)
    weights = np.hstack([found.weights, np.zeros_like(found.weights)])
    return linear(torch.tensor(weights), torch.tensor(np.concatenate([found.bias, spread])))


def fit_site(teacher: Teacher, job: Job, cycles: Cycles) -> Fitted:
    source, forwards = cycles.source, cycles.examples()
    known = {
        name: unit
        for name, unit in source.early_units.items()
        if np.mean([np.isfinite(b.early.get(name, np.nan)).all() for b in cycles.summary]) > 0.5
    }
    recipe = msgspec.structs.replace(site_recipe(cycles), early=known)
    both_ways = Examples.joined([forwards, cycles.backwards()])
    return fit_stages(teacher, job, recipe, both_ways, forwards, cycles.early(recipe))


def fit_stages(
    teacher: Teacher,
    job: Job,
    recipe: Preprocessing,
    before: Examples,
    refining: Examples,
    early: Array,
) -> Fitted:
    """`early` has the moments for each of `refining`."""
    chance = np.random.default_rng(job.seed)

    def stage(name: str, examples: Examples, moments: Array | None) -> Stage:
        again = chance.permutation(len(examples))[: len(examples) // 8]
        examples = Examples.joined([examples, examples[again].shortened(chance)])
        if moments is not None:
            moments = np.concatenate([moments, moments[again]])
        return _stage(teacher, job, recipe, name, examples, moments)

    stages = [stage("before", before, None)]
    seen = np.flatnonzero(np.isfinite(early).all(axis=(1, 2)))
    if recipe.early and len(seen) >= FEWEST_CYCLES // 2:
        stages.append(stage("refined", refining[seen], early[seen]))
    else:
        recipe = msgspec.structs.replace(recipe, early={})
    return Fitted(Ratios(recipe.typical, stages), recipe)


def _stage(
    teacher: Teacher,
    job: Job,
    recipe: Preprocessing,
    name: str,
    examples: Examples,
    early: Array | None,
) -> Stage:
    given, base = inputs(examples.past, recipe, LEVELS, early)
    x = given["history"] if early is None else np.hstack([given["history"], given["early"]])
    level = base / recipe.typical[: len(TARGETS)] if recipe.typical else np.ones_like(base)
    change = (examples.actual - examples.past.levels[:, -1, : len(TARGETS)]) / base * level
    # Errors are measured in those of repeating the last cycle, as the scores are.
    gain = np.maximum(np.sqrt(np.mean(change**2, axis=0)), 1e-4)
    stage = Stage(x, gain, flatness=0.5 if early is None else 1.0)
    wanted = (examples.actual / base - 1) / gain * level**stage.flatness
    tensors = [torch.tensor(a).float() for a in (wanted, level ** (1 - stage.flatness))]
    stage.body = teacher(job, Lesson(name, stage.scaled(torch.tensor(x)), *tensors))
    return stage
