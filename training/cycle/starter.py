"""The shipped cycle model, which knows only the simulator and no units."""

from dataclasses import replace

import msgspec
import numpy as np

from edge_agent.core.site import Signal, Site
from edge_agent.signal.stroke import CORE
from edge_agent.simulator import tbm
from edge_agent.simulator.tbm_ground import layered_ground
from edge_agent.tasks.cycle.features import inputs
from edge_agent.tasks.cycle.preprocessing import Preprocessing
from edge_agent.tasks.cycle.settings import CycleSettings
from edge_agent.tasks.cycle.summary import LEVELS, TARGETS
from training.cycle import default, sections
from training.cycle.dataset import Cycles, Examples
from training.cycle.scoring import served
from training.cycle.train import calibrated
from training.job import Job, Trained
from training.report import Report

SITE = Site({name: Signal(tbm.UNITS[name]) for name in CORE}, {"cycle": CycleSettings()})
DRIVES, DRIVE_S = 12, 300_000


def _drive(seed: int, stretching: float = 1.0) -> Cycles:
    """`stretching` lengthens the layers, since real ground often changes more slowly."""
    ground = layered_ground(0, DRIVE_S / 1000, np.random.default_rng(seed))
    ground = replace(ground, edges_m=ground.edges_m * stretching)
    recording = tbm.simulate(DRIVE_S, seed, ground=ground).recording
    return Cycles.of(SITE, replace(recording, values={n: recording.values[n] for n in CORE}))


def _disguised(cycles: Cycles, chance: np.random.Generator) -> Cycles:
    """As another machine and crew might have bored the same ground.

    The simulated driver is steadier than real ones, and how its targets follow one another is a
    habit that would mislead elsewhere. So they are shuffled, rescaled and given a scatter.
    """
    order = [*chance.permutation(len(TARGETS)), *range(len(TARGETS), len(LEVELS))]
    power = chance.uniform(0.3, 1.5, len(LEVELS))
    scatter = chance.uniform(0, 1) * power * np.log(cycles.means[:, order]).std(axis=0)
    summary = []
    for cycle in cycles.summary:
        shared, own = chance.standard_t(5), chance.standard_t(5, len(LEVELS))
        means = cycle.means[order] ** power * np.exp(0.55 * scatter * (shared + own))
        # A driver also eases off towards the end of a stroke for reasons other than the ground.
        eased = np.exp(0.08 * power * chance.standard_normal(len(LEVELS)))
        late = means * (cycle.late / cycle.means)[order] ** power * eased
        summary.append(replace(cycle, means=means, late=late))
    return replace(cycles, summary=summary)


def starter() -> Trained:
    chance = np.random.default_rng(0)
    drives = [_drive(seed, 1.5 ** (seed % 4)) for seed in range(1, DRIVES + 1)]
    forwards = [drive.examples() for drive in drives]
    others = [_disguised(drive, chance) for drive in drives for _ in range(4)]
    before = Examples.joined([e for other in others for e in (other.examples(), other.backwards())])
    recipe = Preprocessing("stream", early=dict.fromkeys(CORE, ""))
    refining, early = Examples.joined(forwards), np.concatenate([d.early(recipe) for d in drives])

    # A real driver may ramp up in quite another way, of which the simulator says nothing.
    seen = inputs(refining.past, recipe, LEVELS, early)[0]["early"]
    lowest, highest = np.nanmin(seen, axis=0), np.nanmax(seen, axis=0)
    familiar = tuple(zip(lowest.tolist(), highest.tolist(), strict=True))
    recipe = msgspec.structs.replace(recipe, familiar=familiar)

    held_out = _drive(DRIVES + 1)
    job = Job(SITE, held_out.recording, simulated=True)
    fitted = default.fit_stages(default.ensemble, job, recipe, before, refining, early)
    outcome = served(fitted.validated("starter", held_out, simulated=True).model, held_out)
    report = Report("Cycle starter", simulated=True)
    sections.scores(report, outcome)
    return Trained(calibrated(fitted, outcome).validated("starter", held_out, True), report)
