"""Training, comparing and explaining cycle models."""
