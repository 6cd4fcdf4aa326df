"""What every other room shares: samples, outputs, units, errors and settings."""
