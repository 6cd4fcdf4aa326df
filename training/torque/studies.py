"""What `--study` adds to a comparison. Models run in float32 and without the online head, which
would make up for some of what a study takes away."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from scipy.signal import savgol_filter

from edge_agent.core.recording import Recording
from edge_agent.signal import savgol
from edge_agent.tasks.torque.features import Smoothing
from edge_agent.tasks.torque.settings import BORING_SIGNALS
from training.parallel import each
from training.report import Report
from training.torque.figures import by_ground
from training.torque.models import BASELINE, MODELS
from training.torque.scoring import Array
from training.torque.trial import Trial

Variant = tuple[Trial, str, Smoothing]

_UNSMOOTHED = Smoothing(1, 0)


def _forecast(variant: Variant) -> Array:
    trial, name, smoothing = variant
    model = trial.float_model(name, MODELS[name], trial.examples(smoothing))
    return trial.answers(model, learn=False).forecast


def _filters(
    report: Report, trial: Trial, names: Sequence[str], filters: Mapping[str, Smoothing]
) -> None:
    variants = [(trial, name, smoothing) for smoothing in filters.values() for name in names]
    ratios = map(trial.origins.ratio, each(trial.job, _forecast, variants))
    rows = [[label, *(next(ratios) for _ in names)] for label in filters]
    report.table(["Ratio with", *names], rows)


def smoothing(report: Report, trial: Trial, names: Sequence[str]) -> None:
    report.heading("With and without smoothing")
    filters = {
        "no smoothing": _UNSMOOTHED,
        "all signals smoothed": Smoothing(raw_torque=False),
        "smoothed, and raw torque": Smoothing(),
    }
    _filters(report, trial, names, filters)


def filter_sweep(report: Report, trial: Trial, names: Sequence[str]) -> None:
    report.heading("Savitzky-Golay filters, with all signals smoothed")
    sizes = ((7, 2), (11, 2), (15, 2), (11, 4))
    filters = {f"{n} points, order {order}": Smoothing(n, order, False) for n, order in sizes}
    _filters(report, trial, names, filters)


def geology(report: Report, trial: Trial, names: Sequence[str]) -> None:
    report.heading("With and without geology")
    trials = {"with": trial, "without": replace(trial, geology=None)}
    variants = {
        f"{name} {word}": (own, name, MODELS[name].smoothing)
        for name in names
        for word, own in trials.items()
    }
    forecasts = each(trial.job, _forecast, list(variants.values()))
    by_ground(report, trial, dict(zip(variants, forecasts, strict=True)))


def paper_protocol(report: Report, trial: Trial, names: Sequence[str]) -> None:
    report.heading("The paper's protocol, which is no forecast")
    report.text(
        "Each whole series is first cut to its quartile fences and smoothed with a centred filter, "
        "targets included. Every input then holds 5 periods of the future, and the peaks are gone. "
        "These figures are only for setting beside the paper's."
    )
    leaky = replace(trial, fitting=_as_paper(trial.fitting), held_out=_as_paper(trial.held_out))
    names = list(dict.fromkeys([*names, BASELINE]))
    forecasts = each(trial.job, _forecast, [(leaky, name, _UNSMOOTHED) for name in names])
    scored = {"persistence": np.full_like(forecasts[0], np.nan)}
    scored |= zip(names, forecasts, strict=True)
    report.table(
        ["Model", "RMSE, paper's protocol", "MAPE %, paper's protocol"],
        [[name, leaky.origins.rmse(f), leaky.origins.mape(f)] for name, f in scored.items()],
    )


def _as_paper(recording: Recording) -> Recording:
    values, rows = dict(recording.values), np.arange(len(recording))
    edges = [0, *np.flatnonzero(recording.periods > savgol.POINTS // 2), len(recording)]
    for name in BORING_SIGNALS:
        raw = values[name]
        low, high = np.nanquantile(raw[raw != 0], [0.25, 0.75])
        kept = (raw >= low - 1.5 * (high - low)) & (raw <= high + 1.5 * (high - low))
        series = np.interp(rows, rows[kept], raw[kept])
        for start, end in pairwise(edges):
            if end - start >= savgol.POINTS:
                series[start:end] = savgol_filter(series[start:end], savgol.POINTS, savgol.ORDER)
        # Stops stay stops, so that the same moments are scored.
        values[name] = np.where(np.abs(raw) > 0, series, raw)
    return replace(recording, values=values)


STUDIES: dict[str, Callable[[Report, Trial, Sequence[str]], None]] = {
    "smoothing": smoothing,
    "filters": filter_sweep,
    "geology": geology,
    "paper-protocol": paper_protocol,
}
