"""The server core that the agent and the soft PLC share: asyncua, bounded and made lean."""
