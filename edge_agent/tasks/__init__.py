"""The tasks. Each turns samples into outputs, does no I/O and reads no clock."""
