"""Which model `train cable` fits where the user names none."""

from dataclasses import replace

import numpy as np

from edge_agent.core.outputs import Text
from edge_agent.tasks.cable.fibre_units import converted
from edge_agent.tasks.cable.sensors import settings_of
from edge_agent.tasks.cable.wording import joined
from training.cable.data import Data, Rows, Split, holding_out, spans
from training.cable.models import (
    DEFAULT,
    ROWS_FOR_A_CORRECTION,
    estimated,
    fit_module,
    thinned,
    view_of,
)

RIVAL = "tcn-bilstm-se"

TRIAL_EPOCHS = {DEFAULT: 40, RIVAL: 20}
"""A fifth of each one's whole fit."""

SHORTEST_S = 180.0
"""Less leaves too few bends to tell two models apart."""

LEAST_GAIN = 0.1
"""The share by which the rival's error must be lower, since it costs far more to fit and to run."""

TOP_SPEED_SHARE, RAMP_S = 0.95, 2.0
"""Rows above this share of the top speed are held out, with the ramps to and from them."""

MOST_FAST_SHARE = 0.5
"""Of the rows. Above it, the slower ones are too few to fit on."""

MOST_JUDGED_ROWS = 5000

_TOO_FEW = Text(
    "Chose {name}: {rows:,} rows over {seconds:.0f} s are too few to try a larger network.",
    "已选择 {name}：数据仅 {rows:,} 行、{seconds:.0f} 秒，不足以试用更大的网络。",
)
_BY_TRIAL = Text(
    "Chose {name} by a short trial of {default} against {rival}, which costs more and so must be "
    "{gain:.0%} better.",
    "已通过 {default} 与 {rival} 的简短试训选择 {name}；后者开销更大，须至少好 {gain:.0%}。",
)
_FAMILIAR = Text(
    "On rows left out of the trial, their RMSE was {own:.2%} and {rival:.2%} of the span.",
    "在留出数据上，两者的均方根误差分别为变化范围的 {own:.2%} 和 {rival:.2%}。",
)
_FASTER = Text(
    "At the top speed, which neither had seen, it was {own:.2%} and {rival:.2%}.",
    "在两者均未见过的最高速度下，分别为 {own:.2%} 和 {rival:.2%}。",
)


def choose(split: Split) -> tuple[str, Text]:
    """The model and the reason. The split's own hold-out has no say, so its score stays fair."""
    data = replace(split.data, usable=split.seen)
    rows, seconds = len(data.usable), len(data.usable) * data.job.site.period_s
    if rows < ROWS_FOR_A_CORRECTION or seconds < SHORTEST_S:
        return DEFAULT, _TOO_FEW.format({"name": DEFAULT, "rows": rows, "seconds": seconds})
    fast = fastest(data)
    # Once the fast rows are out, the rows that a fit would tune on stand for familiar speeds.
    familiar = holding_out(data, fast, "the top speed").tuning
    trial = holding_out(data, np.union1d(familiar, fast), "the trial's hold-out")
    parts = [familiar, fast] if len(fast) else [familiar]
    own, rivals = (_errors(trial, name, parts) for name in (DEFAULT, RIVAL))
    name = better(own, rivals)
    return name, _reason(name, own, rivals)


def better(own: list[float], rivals: list[float]) -> str:
    """By geometric means, or the larger errors at the unseen speed would decide alone."""
    allowed = (1 - LEAST_GAIN) ** len(own) * np.prod(own)
    return RIVAL if np.prod(rivals) < allowed else DEFAULT


def fastest(data: Data) -> Rows:
    """The usable rows at the top traction speed. Empty without such an input, or slower rows."""
    site, none = data.job.site, data.usable[:0]
    units = [site.signals[name].unit for name in settings_of(site).inputs]
    column = next((at for at, unit in enumerate(units) if converted(1, "m/min", unit)), None)
    if column is None:
        return none
    speeds = np.abs(data.inputs[data.usable, column])
    # Not the maximum, which one overshoot would set.
    at_top = data.usable[speeds >= TOP_SPEED_SHARE * np.quantile(speeds, 0.99)]
    ramp = round(RAMP_S / site.period_s)
    first, last = (np.searchsorted(at_top, data.usable + end) for end in (-ramp, ramp + 1))
    fast = data.usable[last > first]
    return fast if len(fast) <= MOST_FAST_SHARE * len(data.usable) else none


def _errors(trial: Split, name: str, parts: list[Rows]) -> list[float]:
    """A short fit's RMSE on each part, as a share of the outputs' spans."""
    job, truth = trial.data.job, trial.data.truth
    epochs = job.epochs_up_to(TRIAL_EPOCHS[name])
    trial = replace(trial, data=replace(trial.data, job=replace(job, epochs=epochs)))
    view = view_of(name, trial)
    module, span = fit_module(trial, name, view), spans(truth[trial.data.usable])
    errors = []
    for part in parts:
        rows = thinned(part, MOST_JUDGED_ROWS)
        scaled = (estimated(module, trial.data.features(view, rows)) - truth[rows]) / span
        errors.append(float(np.sqrt(np.mean(scaled**2))))
    return errors


def _reason(name: str, own: list[float], rivals: list[float]) -> Text:
    reason = _BY_TRIAL.format(
        {"name": name, "default": DEFAULT, "rival": RIVAL, "gain": LEAST_GAIN}
    )
    parts = zip((_FAMILIAR, _FASTER), own, rivals, strict=False)
    errors = [words.format({"own": mine, "rival": theirs}) for words, mine, theirs in parts]
    return joined([reason, *errors]) or reason
