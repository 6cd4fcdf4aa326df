"""Training, comparing and explaining torque models."""
