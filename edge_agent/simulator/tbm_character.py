"""How one machine's torque scatters, and how its other signals echo that."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Character:
    scatter: float = 1.0
    """Of torque, against what is usual for the ground."""

    pattern: float = 0.75
    wander: float = 0.45
    noise: float = 0.35
    """The parts of the scatter: what repeats with the head's angle, what drifts, and the rest."""

    harmonics: tuple[float, ...] = tuple(k**-0.7 for k in range(1, 6))
    pattern_turns: float = 25.0
    wander_s: float = 4.0

    thrust_echo: float = 0.1
    """The share of torque's scatter that thrust shows too."""

    gauge_noise: float = 0.0
    """Errors in the readings of advance rate and, smaller, of thrust."""

    @classmethod
    def drawn(cls, chance: np.random.Generator) -> "Character":
        """Any machine at all, for a model that must not lean on the ways of one."""

        def between(low: float, high: float) -> float:
            return float(np.exp(chance.uniform(np.log(low), np.log(high))))

        parts = np.array([between(0.4, 2), between(0.2, 1), between(0.3, 1)])
        pattern, wander, noise = (parts / np.linalg.norm(parts)).tolist()
        sizes = np.arange(1, 21) ** -chance.uniform(0.4, 1.2) * chance.lognormal(0, 0.7, 20)
        return cls(
            *(between(0.3, 1), pattern, wander, noise),
            harmonics=tuple(sizes.tolist()),
            pattern_turns=between(5, 100),
            wander_s=between(1, 20),
            thrust_echo=chance.uniform(-0.05, 0.15),
            gauge_noise=between(0.03, 0.2),
        )
