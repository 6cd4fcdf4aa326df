"""A simulated open TBM at 1 Hz: 6.03 m across, 38 cutters, 1,800 kN·m, 12,200 kN, 1.7 m stroke.

The driver ramps up, bores one stroke, ramps down and regrips. Cutter forces grow with rock strength
and penetration. The face loads the head unevenly, so torque repeats with the head's angle, in a
pattern that fades as the face is cut away.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from edge_agent.core.recording import Recording
from edge_agent.core.sample import SHORTEST_RESTART
from edge_agent.simulator.tbm_character import Character
from edge_agent.simulator.tbm_ground import Ground, layered_ground

Array = NDArray[np.float64]

STROKE_MM, FASTEST_MM_MIN, START_M = 1700.0, 60.0, 100.0
START_TIME = 1_767_225_600.0  # 2026-01-01

UNITS = {
    "torque": "kN·m",
    "thrust": "kN",
    "rpm": "rpm",
    "advance_rate": "mm/min",
    "penetration": "mm/rev",
    "power": "kW",
    "chainage": "m",
    "rpm_setpoint": "rpm",
    "advance_setpoint": "mm/min",
}

# By integrity class: how much of the rock's strength the cutters meet, and how torque scatters.
_STRENGTH_MET = np.array([1.0, 0.65, 0.48, 0.42])
_FLUCTUATION = np.array([0.11, 0.2, 0.28, 0.32])


@dataclass(frozen=True)
class Fault:
    kind: Literal["overload", "stall", "damaged_cutters", "clogged_cutters"]
    start_s: int
    seconds: int


@dataclass(frozen=True)
class Drive:
    recording: Recording
    ground: Ground


def simulate(
    seconds: int,
    seed: int = 0,
    *,
    ground: Ground | None = None,
    faults: tuple[Fault, ...] = (),
    rpm_range: tuple[float, float] = (5.0, 7.5),
    character: Character | None = None,
) -> Drive:
    """A drive that starts with the first stroke's ramp."""
    character = character or Character()
    ground_chance, driver_chance, chance = np.random.default_rng(seed).spawn(3)
    ground = ground or layered_ground(START_M, seconds * FASTEST_MM_MIN / 60_000, ground_chance)
    rpm_setpoint, advance_setpoint = _driver(seconds, ground, rpm_range, driver_chance)
    rpm = rpm_setpoint * (1 + 0.002 * chance.standard_normal(seconds))
    advance = advance_setpoint * (1 + 0.04 * _wander(seconds, 8, chance))
    torque_gain, thrust_gain, stalled = _effects(faults, seconds)
    rpm[stalled] = advance[stalled] = 0
    chainage = ground.edges_m[0] + np.cumsum(advance) / 60_000
    penetration = np.divide(advance, rpm, out=np.zeros(seconds), where=rpm > 0.1)

    stretch = ground.stretch(chainage)
    grade = ground.integrity[stretch] - 1
    # A boundary takes some centimetres to cross the face, and no stretch is quite uniform.
    strength = _lag(ground.strength_mpa[stretch] * _STRENGTH_MET[grade], 25)
    strength *= np.exp(0.06 * _wander(seconds, 400, chance))
    scatter = _lag(character.scatter * _FLUCTUATION[grade], 25) * (
        character.pattern * _face_pattern(rpm, character, chance)
        + character.wander * _wander(seconds, character.wander_s, chance)
        + character.noise * chance.standard_normal(seconds)
    )
    cutting = 2.1 * strength * _lag(penetration, 2) ** 0.8 * np.exp(scatter)
    torque = (5.5 * rpm + cutting) * torque_gain + 2 * chance.standard_normal(seconds)
    torque[stalled] = 1750 + 15 * chance.standard_normal(stalled.sum())
    pushing = 1600 * (advance > 0) + 58 * strength * _lag(penetration, 4) ** 0.45
    unsteady = character.thrust_echo * scatter + 0.01 * _wander(seconds, 6, chance)
    thrust = pushing * thrust_gain * (1 + unsteady)
    thrust *= np.exp(character.gauge_noise / 6 * _wander(seconds, 2, chance))
    advance *= np.exp(character.gauge_noise * _wander(seconds, 1, chance))
    thrust[advance_setpoint == 0] = 0
    thrust[stalled] = 9000

    periods = np.ones(seconds, dtype=np.int64)
    periods[:1] = SHORTEST_RESTART
    power = np.maximum(torque, 0) * rpm * np.pi / 30
    columns = (torque, thrust, rpm, advance, penetration, power, chainage)
    values = dict(zip(UNITS, (*columns, rpm_setpoint, advance_setpoint), strict=True))
    return Drive(
        Recording(np.arange(seconds, dtype=np.float64) + START_TIME, periods, values), ground
    )


def _driver(
    seconds: int, ground: Ground, rpm_range: tuple[float, float], chance: np.random.Generator
) -> tuple[Array, Array]:
    """The two setpoints. The driver eases off in strong rock, and trims the advance on the way."""
    rpms, advances = [], []
    chainage, elapsed, habit = ground.edges_m[:1], 0, chance.uniform(*rpm_range)
    while elapsed < seconds:
        strength = float(ground.strength_mpa[ground.stretch(chainage)[0]])
        habit = 0.7 * habit + 0.3 * chance.uniform(*rpm_range)
        target = min(59 - 0.16 * strength + chance.normal(0, 2), FASTEST_MM_MIN)
        rise, fall = int(chance.integers(60, 180)), int(chance.integers(10, 30))
        stable = int(STROKE_MM / target * 60 - (rise + fall) / 2)
        trims = np.repeat(chance.normal(1, 0.03, 6), stable // 6 + 1)[:stable]
        boring = np.concatenate([np.linspace(0.05, 1, rise), trims, np.linspace(1, 0.05, fall)])
        spin, regrip = np.linspace(0.1, 1, 10), np.zeros(chance.integers(150, 400))
        rpms.append(habit * np.concatenate([spin, np.ones(len(boring)), spin[::-1], regrip]))
        advances.append(target * np.concatenate([0 * spin, boring, 0 * spin, regrip]))
        chainage, elapsed = chainage + STROKE_MM / 1000, elapsed + len(rpms[-1])
    return np.concatenate(rpms)[:seconds], np.concatenate(advances)[:seconds]


def _effects(faults: tuple[Fault, ...], seconds: int) -> tuple[Array, Array, NDArray[np.bool_]]:
    """Gains on torque and on thrust, and where the head is stalled."""
    torque, thrust, stalled = np.ones(seconds), np.ones(seconds), np.zeros(seconds, dtype=bool)
    for fault in faults:
        rows = slice(fault.start_s, fault.start_s + fault.seconds)
        age = np.arange(len(torque[rows]))
        onset = np.minimum(age / 30, 1)
        if fault.kind == "overload":  # Loose blocks wedge the head ever more tightly.
            torque[rows] *= 6 ** (age / fault.seconds)
        elif fault.kind == "clogged_cutters":
            torque[rows] *= 1 + 0.7 * onset
        elif fault.kind == "damaged_cutters":  # Flat discs need more thrust and bite less.
            torque[rows] *= 1 - 0.3 * onset
            thrust[rows] *= 1 + 0.25 * onset
        else:
            stalled[rows] = True
    return torque, thrust, stalled


def _face_pattern(rpm: Array, character: Character, chance: np.random.Generator) -> Array:
    """Unit-variance load by angle, whose harmonics change as the face is cut away."""
    turns = np.cumsum(rpm) / 60
    whole = np.arange(int(turns[-1]) + 2)
    pattern = np.zeros(len(rpm))
    sizes = np.array(character.harmonics) / np.linalg.norm(character.harmonics)
    for harmonic, size in enumerate(sizes, start=1):
        for wave in (np.cos, np.sin):
            strength = np.interp(turns, whole, _wander(len(whole), character.pattern_turns, chance))
            pattern += size * strength * wave(2 * np.pi * harmonic * turns)
    return pattern


def _lag(series: Array, steps: float) -> Array:
    """A first-order lag that starts settled on the first value."""
    kernel = np.exp(-np.arange(int(6 * steps)) / steps)
    padded = np.concatenate([np.full(len(kernel) - 1, series[0]), series])
    return np.convolve(padded, kernel / kernel.sum(), mode="valid")


def _wander(count: int, steps: float, chance: np.random.Generator) -> Array:
    """Unit-variance noise that keeps its value for about `steps`."""
    kernel = np.exp(-np.arange(int(6 * steps)) / steps)
    noise = chance.standard_normal(count + len(kernel) - 1)
    return np.convolve(noise, kernel / np.linalg.norm(kernel), mode="valid")
