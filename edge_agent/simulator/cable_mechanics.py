"""Stress at one cross-section of an MCPT-1.9/3.3 3×120+1×70+4×10 shearer cable.

Three power cores and a control unit are laid around the earth conductor. The unit holds four
control conductors laid around the fibre. Each stress is the sum of four parts: the bending of a
single wire, a share of the tension, what friction holds along the helix, and viscosity.

Lengths are in mm, forces in N, stresses in MPa and curvatures in 1/mm. The cable's type, the
control unit's lay ratio and the friction coefficients are the paper's. The other sizes are chosen
as typical of such a cable.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

CONDUCTORS = ("power1", "power2", "power3", "control1", "control2", "control3", "control4")
STATIC_FRICTION, SLIDING_FRICTION = 0.4, 0.3

COPPER_MODULUS, STRAND_MODULUS, GLASS_MODULUS = 110e3, 30e3, 72e3
COPPER_AREA = 3 * 120 + 70 + 4 * 10
DIAMETER = 70.0
SHEATH_PRESSURE = 1.2
RUBBER_SHEAR_MODULUS = 3.0
RELAXATION_S, VISCOUS_SHARE = 1.5, 0.08

CREEPING_RATE = 2e-5
"""Curvature per second below which friction approaches its static value."""

FIBRE_GRIP = 61.4
"""The stress that the buffer holds in the fibre, per unit of friction. Fitted to the paper."""

# Slip starts at the neutral axis and spreads, so each contact is several sliders side by side.
_SLIDERS = np.array([0.45, 0.3, 0.17, 0.08])


@dataclass(frozen=True)
class Helix:
    radius: float
    lay_length: float

    angle_deg: float
    """Where it crosses the section: 0 on the neutral axis, 90 on the outside of the bend."""

    def stuck_strain(self) -> float:
        """Strain per unit of curvature while plane sections stay plane."""
        lay_angle = math.atan(2 * math.pi * self.radius / self.lay_length)
        return self.radius * math.sin(math.radians(self.angle_deg)) * math.cos(lay_angle) ** 2

    def gripped_length(self) -> float:
        """The way along the helix from the neutral axis, over which friction builds up."""
        turn = math.hypot(self.lay_length, 2 * math.pi * self.radius)
        return turn * abs(math.asin(math.sin(math.radians(self.angle_deg)))) / (2 * math.pi)


@dataclass(frozen=True)
class Contact:
    stiffness: float
    """Stress per unit of curvature while it sticks."""

    grip: float
    """The stress at which all of it slides, per unit of friction."""

    @classmethod
    def along(cls, helix: Helix, area: float, perimeter: float, rubber: float) -> "Contact":
        # Even unslipped rubber shears, which relieves a strain that alternates with the lay.
        shear = RUBBER_SHEAR_MODULUS * perimeter / rubber
        axial = STRAND_MODULUS * area * (2 * math.pi / helix.lay_length) ** 2
        stiffness = STRAND_MODULUS * helix.stuck_strain() * shear / (shear + axial)
        return cls(stiffness, SHEATH_PRESSURE * perimeter * helix.gripped_length() / area)


@dataclass(frozen=True)
class Member:
    wire_bending: float
    """Stress at a wire's surface per unit of curvature: modulus times radius."""

    tension_share: float
    contacts: tuple[Contact, ...]


def _members() -> dict[str, Member]:
    def core(angle_deg: float) -> Helix:
        return Helix(19.0, 6 * DIAMETER, angle_deg)

    unit = Contact.along(core(60), area=40, perimeter=50, rubber=3)
    power = [
        Member(COPPER_MODULUS * 0.2, 1 / COPPER_AREA, (Contact.along(core(a), 120, 45, 3),))
        for a in (150, 240, 330)
    ]
    control = [
        Member(
            COPPER_MODULUS * 0.15,
            1 / COPPER_AREA,
            (unit, Contact.along(Helix(5.0, 6 * 16.0, a), 10, 13, 1.2)),
        )
        for a in (20, 110, 200, 290)
    ]
    fibre = Member(
        GLASS_MODULUS * 0.0625,
        GLASS_MODULUS / STRAND_MODULUS / COPPER_AREA,
        (Contact(0.2 * unit.stiffness, FIBRE_GRIP),),
    )
    return dict(zip((*CONDUCTORS, "fibre"), (*power, *control, fibre), strict=True))


MEMBERS = _members()


def lagged(series: Array, time_constant_s: float, period_s: float) -> Array:
    """A first-order lag that starts settled."""
    gain, level = -math.expm1(-period_s / time_constant_s), float(series[0])
    return np.array([level := level + gain * (x - level) for x in series.tolist()])


def stresses(curvature: Array, tension: Array, period_s: float) -> dict[str, Array]:
    """The stress of each conductor and of the fibre, in a cable that was straight and unloaded."""
    change = np.diff(curvature, prepend=0.0)
    creeping = np.exp(-np.abs(change) / period_s / CREEPING_RATE)
    friction = SLIDING_FRICTION + (STATIC_FRICTION - SLIDING_FRICTION) * creeping
    # Tension around a bend presses the cores together, as a rope on a capstan.
    friction *= 1 + tension * np.abs(curvature) / DIAMETER / SHEATH_PRESSURE
    contacts = list(dict.fromkeys(c for member in MEMBERS.values() for c in member.contacts))
    held = dict(zip(contacts, _held(contacts, change, friction).T, strict=True))
    unrelaxed = VISCOUS_SHARE * (curvature - lagged(curvature, RELAXATION_S, period_s))
    return {
        name: member.wire_bending * (curvature + unrelaxed)
        + member.tension_share * tension
        + sum(held[contact] for contact in member.contacts)
        for name, member in MEMBERS.items()
    }


def _held(contacts: list[Contact], change: Array, friction: Array) -> Array:
    stiffness = np.outer([contact.stiffness for contact in contacts], _SLIDERS)
    grip = np.array([[contact.grip / len(_SLIDERS)] for contact in contacts])
    sliders = np.zeros_like(stiffness)
    held = np.empty((len(change), len(contacts)))
    for row, (step, coefficient) in enumerate(zip(change.tolist(), friction.tolist(), strict=True)):
        limit = grip * coefficient
        sliders = np.minimum(np.maximum(sliders + stiffness * step, -limit), limit)
        held[row] = sliders.sum(axis=1)
    return held
