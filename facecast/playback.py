"""Plays samples through a soft PLC, in time."""

import asyncio
from collections.abc import Iterable, Sequence

from edge_agent.core.sample import SHORTEST_RESTART, Sample
from edge_agent.runtime.inputs import as_tag
from facecast.config import Config
from facecast_opcua.soft_plc.plc import SoftPlc


def soft_plc(config: Config, behaviours: Sequence[str] = ()) -> SoftPlc:
    config.require_tags()
    units = {
        name: config.signals[name].plc_unit or config.signals[name].unit for name in config.tags
    }
    return SoftPlc(config.plc, config.tags, units, behaviours=behaviours)


async def play(plc: SoftPlc, config: Config, samples: Iterable[Sample], speed: float) -> int:
    """Write each sample when it is due, and return how many there were."""
    clock, step_s, played = asyncio.get_running_loop().time, config.period_s / speed, 0
    due, signals = clock(), {name: config.signals[name] for name in config.tags}
    for sample in samples:
        if sample.periods == 0:  # A counter cannot say that no time has passed.
            continue
        # A long gap is shortened to the least that restarts the window: nobody waits for months.
        periods = min(sample.steps, SHORTEST_RESTART)
        # After a hold-up it catches up by a second at most, so as not to flood its clients.
        due = max(due + step_s * (periods if played else 0), clock() - 1)
        await asyncio.sleep(due - clock())
        await plc.write({n: as_tag(s, sample.values[n]) for n, s in signals.items()}, periods)
        played += 1
    return played
