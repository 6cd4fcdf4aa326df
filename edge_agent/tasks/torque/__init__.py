"""The torque task."""
