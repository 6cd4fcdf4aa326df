"""The cycle task."""
