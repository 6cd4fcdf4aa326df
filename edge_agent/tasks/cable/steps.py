"""Finds steps in a reading. A cable has mass, so its strain and its speed can only ramp."""

from edge_agent.core.sample import too_long_to_bridge

NOISE_MULTIPLE = 10.0
"""A surprise of this many times the usual one is no noise: it is eight standard deviations."""

NOISE_READINGS = 200
"""How many readings the usual surprise is averaged over."""

READINGS_TO_SET_A_LEVEL = 3
"""After fewer, a step may as well be the end of a fault as its start."""

RETURN_TOLERANCE = 0.2
"""A step back to within this share of its own size has undone the steps before it."""

LIKE_RATIOS = (0.5, 3.0)
"""A surprise within these multiples of the one before it is of the same ramp."""

GAP_POWER = 1.5
"""Over missed periods the allowance grows faster than noise does, and slower than a turn."""


class Steps:
    """Compares each reading with the straight line through the two before it."""

    def __init__(self, smallest: float) -> None:
        self._smallest = smallest
        self.noise = 0.0
        """The usual size of a surprise."""
        self._surprises = 0
        self._last = self._slope = self._unconfirmed = 0.0
        self._readings = 0
        self.offset = 0.0
        """The sum of the steps that have not been undone. While it is 0, the reading is sound."""
        self.stepped = 0.0
        """The step that the latest reading took, or 0."""

    def update(self, reading: float, periods: int) -> bool:
        """Whether the reading follows on from the one before, or has just come back."""
        moved, self._last, self.stepped = reading - self._last, reading, 0.0
        if too_long_to_bridge(periods) or not self._readings:
            self._readings, self._slope, self._unconfirmed = 1, 0.0, 0.0
            return True
        surprise = moved - self._slope * periods
        allowed = max(self._smallest, NOISE_MULTIPLE * self.noise)
        self._learn_noise(min(abs(surprise), allowed))
        allowed *= periods**GAP_POWER
        earlier, self._unconfirmed = self._unconfirmed, 0.0
        # Two like surprises in a row are a sudden ramp, which a snag can cause.
        is_ramp = earlier != 0 and LIKE_RATIOS[0] < surprise / earlier < LIKE_RATIOS[1]
        if is_ramp:
            self.offset -= earlier
        if is_ramp or abs(surprise) <= allowed:
            self._slope, self._readings = moved / periods, self._readings + 1
            if abs(self.offset) <= allowed / 2:
                self.offset = 0.0
            return True
        self.stepped = surprise
        if self._readings < READINGS_TO_SET_A_LEVEL:
            self._readings, self._slope = 1, 0.0
            return False
        before, self.offset = self.offset, self.offset + surprise
        if before and abs(self.offset) <= max(allowed, RETURN_TOLERANCE * abs(surprise)):
            self.offset = 0.0
            return True
        self._unconfirmed = surprise
        return False

    def _learn_noise(self, surprise: float) -> None:
        self._surprises = min(self._surprises + 1, NOISE_READINGS)
        self.noise += (surprise - self.noise) / self._surprises

    def forget_offset(self) -> None:
        self.offset = self._unconfirmed = 0.0
