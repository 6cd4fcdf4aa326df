"""What a frame becomes: nodes, CSV rows, logs and recordings."""
