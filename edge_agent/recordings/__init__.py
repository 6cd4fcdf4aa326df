"""Reading site exports and writing the agent's own recordings."""
