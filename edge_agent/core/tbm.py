"""What tells a tunnel boring machine at work from one at rest."""

BORING_SIGNALS = ("torque", "thrust", "rpm", "advance_rate")

TURNING_RPM, ADVANCING_MM_MIN = 0.1, 0.5
"""Speed sensors seldom read exactly zero at rest."""
