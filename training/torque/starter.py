"""The shipped bundle: the default model, trained on simulated machines alone."""

import numpy as np
from msgspec.structs import replace

from edge_agent.core.recording import joined
from edge_agent.core.site import Signal, Site
from edge_agent.models.model import Model
from edge_agent.simulator.tbm import UNITS, Fault, simulate
from edge_agent.simulator.tbm_character import Character
from edge_agent.tasks.torque.settings import BORING_SIGNALS, TorqueSettings
from training.job import Job, Trained
from training.report import Report
from training.torque.models import DEFAULT, MODELS
from training.torque.trial import Trial

MACHINES, SECONDS_EACH = 80, 2000
SURGING = 16

ON_THE_JOB = {"rpm_gain": None, "head_memory": 3000.0, "head_penalty": 70.0}
"""It has all of the machine's own ways still to learn, so its head is bolder than others."""


def starter() -> Trained:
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
    trial, recipe = Trial.of(Job(site, joined(drives), simulated=True)), MODELS[DEFAULT]
    examples = trial.examples(recipe.smoothing)
    model = trial.float_model("starter", recipe, examples)
    # Its features have no unit, and it knows nothing of any one machine.
    manifest = replace(
        model.manifest,
        signals=dict.fromkeys(BORING_SIGNALS, ""),
        period_s=0.0,
        preprocessing=model.manifest.preprocessing | ON_THE_JOB,
        training_ranges={},
    )
    outcome = trial.outcome(Model(manifest, model.graph), examples)
    return Trained(outcome.validated, Report("Torque starter", simulated=True))
