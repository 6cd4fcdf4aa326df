"""A simulated TBM and shearer cable, for the demo and the tests."""
