"""The server core of the agent and the soft PLC: asyncua's, with some parts replaced."""
