"""From a torch module to a validated int8 bundle."""
