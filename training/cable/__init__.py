"""Training, comparing and explaining cable models."""
