"""How the torque warnings did over a recording, against the raw torque."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from edge_agent.core.outputs import Result

CALM_S = 120
"""An overload is torque reaching the limit after so long below it. None follows a moment if torque
stays below for as long."""


@dataclass(frozen=True)
class WarningScores:
    hours: float
    overloads: int

    leads_s: Sequence[float]
    """For each overload that OverloadAhead was on before, how long before."""

    alarms: int
    false_alarms: int
    """How often OverloadAhead came on, and how often no overload followed while it was."""

    on: float
    falsely_on: float
    ground_warning_on: float
    advice_withheld_for_ground: float
    """Each as a share of the rows."""

    @classmethod
    def of(cls, results: Sequence[Result], torque: np.ndarray, period_s: float) -> "WarningScores":
        """From the task's result for each row of `torque`."""
        ahead, changed, mismatched = (
            np.array([name in result.warnings for result in results])
            for name in ("OverloadAhead", "GroundChange", "TorqueMismatch")
        )
        over = np.abs(torque) >= np.array([result.values["Limit"] for result in results])
        calm = max(round(CALM_S / period_s), 1)
        overloads = [at for at in np.flatnonzero(over) if not over[max(at - calm, 0) : at].any()]
        onsets = np.flatnonzero(np.diff(ahead, prepend=False) & ahead)
        leads = [at - onsets[onsets < at][-1] for at in overloads if at and ahead[at - 1]]
        follows = np.convolve(over, np.ones(calm))[calm - 1 :] > 0
        justified = np.unique(onsets.searchsorted(np.flatnonzero(ahead & follows), "right"))
        withheld = [result.values.get("Advice.WithheldBy") == "ground" for result in results]
        return cls(
            hours=len(results) * period_s / 3600,
            overloads=len(overloads),
            leads_s=[float(lead * period_s) for lead in leads],
            alarms=len(onsets),
            false_alarms=len(onsets) - len(justified),
            on=float(ahead.mean()),
            falsely_on=float((ahead & ~follows).mean()),
            ground_warning_on=float((changed | mismatched).mean()),
            advice_withheld_for_ground=float(np.mean(withheld)),
        )

    @property
    def caught(self) -> int:
        return len(self.leads_s)

    @property
    def median_lead_s(self) -> float:
        """0 if none was caught."""
        return float(np.median(self.leads_s or [0]))
