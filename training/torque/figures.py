"""The tables and plots that training and comparison share."""

from collections.abc import Mapping, Sequence

import numpy as np

from edge_agent.tasks.torque.intervals import COVERAGE
from edge_agent.tasks.torque.recent_signals import HORIZON, WINDOW
from training.report import Report
from training.torque.scoring import Array, Origins
from training.torque.trial import Outcome, Trial

SHOWN_ORIGINS, SHOWN_HORIZON = 200, 5


def describe(report: Report, trial: Trial, outcomes: Sequence[Outcome]) -> None:
    """The first outcome is the one whose forecasts are drawn."""
    origins, unit = trial.origins, trial.job.site.signals["torque"].unit
    report.text(
        f"Fitted on {len(trial.fitting):,} rows. Scored through the agent's step, from a fresh "
        f"state, on {len(origins.rows):,} later origins, against raw torque in {unit}. "
        "A ratio is the error over that of persistence, which holds the last value."
    )
    report.heading("Accuracy")
    report.table(
        ["Model", "RMSE", "Ratio", "MAPE %", "Ratio in float32", "Ratio without online head"],
        [
            ["persistence", origins.persistence, 1.0, origins.mape(_silence(trial)), "", ""],
            *(
                [
                    outcome.name,
                    outcome.validated.error,
                    origins.ratio(outcome.answers.forecast),
                    origins.mape(outcome.answers.forecast),
                    outcome.validated.float_error / origins.persistence,
                    origins.ratio(outcome.unaided.forecast),
                ]
                for outcome in outcomes
            ),
        ],
    )
    report.heading("Intervals and cost")
    report.table(
        ["Model", "Coverage", "Interval score / RMSE", "Step, CPU ms", "Layers in int8", "KiB"],
        [
            [
                o.name,
                origins.coverage(o.answers.lower, o.answers.upper),
                origins.interval_score(o.answers.lower, o.answers.upper) / o.validated.error,
                o.answers.step_ms,
                f"{len(o.validated.int8_layers)} of "
                f"{len(o.validated.int8_layers) + len(o.validated.float_layers)}",
                len(o.validated.model.graph) // 1024,
            ]
            for o in outcomes
        ],
    )
    _against_actual(report, trial, outcomes[0], unit)
    _by_horizon(report, trial, outcomes, unit)
    report.heading("By rock class")
    by_ground(report, trial, {o.name: o.answers.forecast for o in outcomes})


def by_ground(report: Report, trial: Trial, forecasts: Mapping[str, Array]) -> None:
    if trial.geology is None:
        report.text("The site has no geology table.")
        return
    ground = trial.geology.features(trial.held_out.values["chainage"])
    origins = trial.origins
    classes = ground[origins.rows, 2]
    groups = {f"class {c:g}": classes == c for c in np.unique(classes[np.isfinite(classes)])}
    groups["class unknown"] = np.isnan(classes)
    before, after = (
        np.nan_to_num(ground.take(origins.rows + offset, axis=0, mode="clip"))
        for offset in (-WINDOW, HORIZON)
    )
    groups["across a boundary"] = (before != after).any(axis=1)
    groups["all"] = np.full(len(classes), True)
    parts = {name: origins[chosen] for name, chosen in groups.items() if chosen.any()}
    report.table(
        ["Ratio in", "Origins", "Persistence RMSE", *forecasts],
        [
            [name, len(part.rows), part.persistence, *map(part.ratio, forecasts.values())]
            for name, part in parts.items()
        ],
    )


def _silence(trial: Trial) -> Array:
    return np.full((len(trial.held_out), HORIZON), np.nan)


def _longest_run(origins: Origins) -> Origins:
    starts = np.flatnonzero(np.diff(origins.rows, prepend=-2) != 1)
    lengths = np.diff(starts, append=len(origins.rows))
    start = starts[lengths.argmax()] + max(lengths.max() - SHOWN_ORIGINS, 0) // 2
    return origins[start : start + min(lengths.max(), SHOWN_ORIGINS)]


def _against_actual(report: Report, trial: Trial, outcome: Outcome, unit: str) -> None:
    shown, answers, at = _longest_run(trial.origins), outcome.answers, SHOWN_HORIZON - 1
    seconds = trial.held_out.times[shown.rows] - trial.held_out.times[shown.rows[0]]
    caption = f"{outcome.name}, {SHOWN_HORIZON} periods ahead, in the middle of the longest run"
    with report.figure(caption) as figure:
        axes = figure.subplots()
        lower, upper = answers.lower[shown.rows, at], answers.upper[shown.rows, at]
        axes.fill_between(seconds, lower, upper, alpha=0.2, lw=0, label="90% interval")
        axes.plot(seconds, shown.truth[:, at], color="black", lw=0.8, label="actual")
        axes.plot(seconds, answers.forecast[shown.rows, at], label="forecast")
        axes.set(xlabel="seconds", ylabel=f"torque, {unit}")
        figure.legend(loc="outside upper center", ncols=3, frameon=False)


def _by_horizon(report: Report, trial: Trial, outcomes: Sequence[Outcome], unit: str) -> None:
    origins, horizons = trial.origins, np.arange(1, HORIZON + 1)

    def rmse(forecasts: Array) -> Array:
        return np.asarray(np.sqrt(np.mean(origins.errors(forecasts) ** 2, axis=0)))

    with report.figure("Error and coverage by horizon") as figure:
        errors, coverage = figure.subplots(1, 2)
        errors.plot(horizons, rmse(_silence(trial)), "k--", label="persistence")
        for outcome in outcomes:
            answers = outcome.answers
            errors.plot(horizons, rmse(answers.forecast), ".-", label=outcome.name)
            inside = origins.outside(answers.lower, answers.upper) == 0
            coverage.plot(horizons, inside.mean(axis=0), ".-")
        coverage.axhline(COVERAGE, color="grey", lw=0.8)
        errors.set(xlabel="periods ahead", ylabel=f"RMSE, {unit}", ylim=(0, None))
        coverage.set(xlabel="periods ahead", ylabel="coverage of the 90% interval")
        coverage.set_ylim(min(coverage.get_ylim()[0], 0.8), 1)
        figure.legend(loc="outside right upper", frameon=False)
