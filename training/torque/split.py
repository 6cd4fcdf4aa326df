"""Which rows are fitted and which are held out. Both are bounded, and so is training's cost."""

import numpy as np

from edge_agent.core.errors import Refusal
from edge_agent.core.recording import Recording, joined
from edge_agent.core.site import Site
from edge_agent.tasks.torque.recent_signals import WINDOW
from training.torque.scoring import Origins, boring_rows

HELD_OUT_SHARE, LEAST_HELD_OUT_SHARE = 0.15, 0.05
"""Of the boring. The share falls where it would hold more rows than are ever scored."""

MOST_FITTED_ROWS, MOST_HELD_OUT_ROWS = 300_000, 12_000
FEWEST_BORING_ROWS, FEWEST_HELD_OUT_ORIGINS = 2000, 100
STRETCH_ROWS = 3000


def split(site: Site, recording: Recording) -> tuple[Recording, Recording]:
    """The earlier rows, and the later ones that hold the last of the boring."""
    found = np.flatnonzero(boring_rows(site, recording))
    if len(found) < FEWEST_BORING_ROWS:
        raise Refusal(
            f"too little to train on: the machine bores in {len(found):,} of {len(recording):,} "
            f"rows, and {FEWEST_BORING_ROWS:,} are needed. Give more recordings, or check that "
            "torque, thrust, rpm and advance_rate are read from the right columns"
        )
    enough = found.searchsorted(len(recording) - MOST_HELD_OUT_ROWS)
    earliest, latest = (int(len(found) * (1 - s)) for s in (HELD_OUT_SHARE, LEAST_HELD_OUT_SHARE))
    cut = found[np.clip(enough, earliest, latest)]
    held_out = thinned(site, recording[cut:], MOST_HELD_OUT_ROWS)
    if len(Origins.of(site, held_out).rows) < FEWEST_HELD_OUT_ORIGINS:
        raise Refusal(
            f"cannot validate: the last part of the recording has hardly any run of "
            f"{WINDOW} samples without a gap. Give more recordings, or check period_s"
        )
    return thinned(site, recording[:cut], MOST_FITTED_ROWS), held_out


def thinned(site: Site, recording: Recording, most_rows: int) -> Recording:
    """Stretches that are spread evenly over the boring."""
    stretch_of_row = np.flatnonzero(boring_rows(site, recording)) // STRETCH_ROWS
    if len(recording) <= most_rows or not len(stretch_of_row):
        return recording[:most_rows]
    picks = np.linspace(0, len(stretch_of_row) - 1, most_rows // STRETCH_ROWS).astype(int)
    starts = np.unique(stretch_of_row[picks]) * STRETCH_ROWS
    return joined([recording[start : start + STRETCH_ROWS] for start in starts])
