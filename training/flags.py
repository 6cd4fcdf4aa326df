"""The rules that say what is off about a trained model or its data. docs/models.md lists them."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from edge_agent.core.outputs import COVERAGE
from edge_agent.core.recording import Recording
from export.validation import ALLOWED_INT8_LOSS, Validated
from training import wording
from training.evidence import Flag, Limit, Weight

REAL_DIFFERENCE = 0.02
"""Errors that differ by a smaller share count as equal."""

LOW_COVERAGE, FAR_TOO_LOW_COVERAGE = 0.87, 0.80

NEAR_LIMIT, MOSTLY = 0.5, 0.5
"""The share of a limit that the data should reach, and the share of rows that is most of them."""

MANY_SUSPECT, FAR_TOO_MANY_SUSPECT = 0.05, 0.25


def of_export(validated: Validated) -> Iterator[Flag]:
    """With either of these, no bundle is written."""
    if not validated.beats_baseline:
        baseline = wording.baseline(validated.baseline)
        yield Flag("stop", wording.NO_BETTER.format({"baseline": baseline}))
    elif not validated.int8_is_close:
        yield Flag("stop", wording.INT8_WORSE.format({"allowed": ALLOWED_INT8_LOSS}))


def of_linear(error: float, linear_error: float, linear: str) -> Iterator[Flag]:
    if linear_error < error:
        gain = 1 - linear_error / error
        weight: Weight = "stop" if gain > REAL_DIFFERENCE else "caution"
        yield Flag(weight, wording.LINEAR_BETTER.format({"gain": gain, "linear": linear}))


def of_replaced(error: float, replaced_error: float, may_have_seen: bool) -> Iterator[Flag]:
    if error < replaced_error * (1 - REAL_DIFFERENCE):
        return
    if may_have_seen:
        yield Flag("caution", wording.UNFAIR_COMPARISON)
    elif replaced_error < error * (1 - REAL_DIFFERENCE):
        yield Flag("stop", wording.REPLACED_BETTER.format({"gain": 1 - replaced_error / error}))
    else:
        yield Flag("caution", wording.NO_GAIN)


def of_coverage(coverage: Mapping[str, float]) -> Iterator[Flag]:
    if low := {name: share for name, share in coverage.items() if share < LOW_COVERAGE}:
        weight: Weight = "stop" if min(low.values()) < FAR_TOO_LOW_COVERAGE else "caution"
        found = ", ".join(f"{name} {share:.1%}" for name, share in low.items())
        yield Flag(weight, wording.LOW_COVERAGE.format({"found": found, "aim": COVERAGE}))


def of_r_squared(r_squared: Mapping[str, float]) -> Iterator[Flag]:
    if negative := {name: value for name, value in r_squared.items() if value < 0}:
        weight: Weight = "stop" if len(negative) > MOSTLY * len(r_squared) else "caution"
        found = ", ".join(f"{name} {value:.2g}" for name, value in negative.items())
        yield Flag(weight, wording.NEGATIVE_R2.format({"found": found}))


def of_limits(limits: Sequence[Limit]) -> Iterator[Flag]:
    for limit in limits:
        if limit.proposed:
            yield Flag("caution", wording.ONLY_PROPOSED.format({"signal": limit.signal}))
    recorded = [limit for limit in limits if len(limit.sizes)]
    over = [limit.signal for limit in recorded if np.mean(limit.sizes >= limit.value) > MOSTLY]
    if over:
        yield Flag("stop", wording.MOSTLY_OVER.format({"signals": ", ".join(over)}))
    far = [limit.signal for limit in recorded if limit.sizes.max() < NEAR_LIMIT * limit.value]
    if far:
        facts = {"signals": ", ".join(far)}
        yield Flag("caution", wording.NEVER_NEAR.format({**facts, "share": NEAR_LIMIT}))


def of_suspect_rows(recording: Recording, needed: Sequence[str]) -> Iterator[Flag]:
    unusable = {name: np.isnan(recording.values[name]) for name in needed}
    share = float(np.any(list(unusable.values()), axis=0).mean())
    if share > MANY_SUSPECT:
        weight: Weight = "stop" if share > FAR_TOO_MANY_SUSPECT else "caution"
        worst = max(unusable, key=lambda name: unusable[name].sum())
        yield Flag(weight, wording.MANY_SUSPECT.format({"share": share, "signal": worst}))
