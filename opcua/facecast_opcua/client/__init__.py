"""The OPC UA client: it samples the PLC, writes back to it, and lists its tags."""
