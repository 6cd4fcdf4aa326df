"""Streaming parts. Each has an `update`, does no I/O and reads no clock."""
