"""All that speaks OPC UA. It knows nothing of models."""
