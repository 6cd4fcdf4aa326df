"""The agent: samples in, predictions and warnings out."""
