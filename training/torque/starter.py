"""The shipped bundle: the default model, trained on simulated machines alone."""

from dataclasses import replace
from functools import partial

import msgspec
import numpy as np

from edge_agent.core.recording import joined
from edge_agent.core.site import Signal, Site
from edge_agent.simulator.tbm import UNITS, Fault, simulate
from edge_agent.simulator.tbm_character import Character
from edge_agent.tasks.torque.outlook.predictor import PART
from edge_agent.tasks.torque.settings import BORING_SIGNALS, TorqueSettings
from export.validation import Validated
from training.job import Job
from training.torque.data import by_time
from training.torque.models import DEFAULT, MODELS, fit
from training.torque.outlook import train as outlook
from training.torque.scoring import score
from training.trial import Trial

MACHINES, SECONDS_EACH = 80, 2000
SURGING = 16

FAST_ADAPTATION = {"rpm_gain": None, "head_memory": 3000.0, "head_penalty": 70.0}
"""It knows nothing of the machine yet, so its online correction adapts faster than others."""


def starter() -> Validated:
    signals = {name: Signal(UNITS[name]) for name in BORING_SIGNALS}
    site = Site(signals, {"torque": TorqueSettings(limit=1800)})
    chance = np.random.default_rng(0)
    drives = []
    for seed in range(MACHINES):
        rpm, character = chance.uniform(1.2, 10), Character.drawn(chance)
        # The last machines are held out, and a few surges would swamp their score.
        surges = (Fault("overload", 900, int(chance.integers(40, 200))),) if seed < SURGING else ()
        drive = simulate(
            SECONDS_EACH, seed, faults=surges, rpm_range=(0.9 * rpm, rpm), character=character
        )
        drives.append(drive.recording)
    split = by_time(Job(site, joined(drives), simulated=True))
    fitted = fit(split, "starter", MODELS[DEFAULT])
    # Its features have no unit, and it knows nothing of any one machine.
    manifest = msgspec.structs.replace(
        fitted.manifest,
        signals=dict.fromkeys(BORING_SIGNALS, ""),
        period_s=0.0,
        preprocessing=fitted.manifest.preprocessing | FAST_ADAPTATION,
        training_ranges={},
    )
    validated = Trial.of(replace(fitted, manifest=manifest), partial(score, split)).validated
    return validated.with_parts({PART: outlook.starter()})
