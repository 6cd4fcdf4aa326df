"""What the forecast has learnt, as a checkpoint holds it, and how much of that still fits."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from edge_agent.core import units
from edge_agent.core.site import Site
from edge_agent.signal.rotation import RotationPattern
from edge_agent.tasks.torque.predictor import Predictor
from edge_agent.tasks.torque.settings import TorqueSettings

USUAL_ERRORS = (0.002, 0.3)
"""As shares of the limit. Release 0.1.0 saved no unit, so its errors are kept only within these."""


def state(site: Site, predictor: Predictor, pattern: RotationPattern) -> dict[str, Any]:
    learnt_with = {"unit": site.signals["torque"].unit, "period_s": site.period_s}
    return _numbers(predictor, pattern) | learnt_with


def restore(
    learning: Mapping[str, Any], site: Site, fresh: Predictor, pattern: RotationPattern
) -> None:
    """Raises ValueError, and changes nothing, if a number is missing or unusable."""
    saved = {}
    for name, own in _numbers(fresh, pattern).items():
        saved[name] = np.array(learning.get(name), dtype=float)
        if saved[name].shape != np.shape(own) or not np.isfinite(saved[name]).all():
            raise ValueError(f"its torque learning has no usable '{name}'")
    pattern.gain, pattern.step = saved["rpm_gain"].tolist()
    if learning.get("period_s", site.period_s) != site.period_s:
        return
    if "unit" in learning:
        same_unit = units.same(learning["unit"], site.signals["torque"].unit)
    else:
        least, most = (share * site.settings(TorqueSettings).limit for share in USUAL_ERRORS)
        same_unit = least**2 <= saved["errors"].min() and saved["errors"].max() <= most**2
    fresh.restore(saved, same_unit)


def _numbers(predictor: Predictor, pattern: RotationPattern) -> dict[str, Any]:
    return predictor.state() | {"rpm_gain": [pattern.gain, pattern.step]}
