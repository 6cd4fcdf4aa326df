"""Training of the torque bundle's second model: the next minute, and the response curve."""
