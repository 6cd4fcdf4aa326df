"""A PLC made of software, which can misbehave as real ones do."""
