"""A first config for a TBM, from its PLC's tags (`browse --write`) or its exports (`init`)."""
