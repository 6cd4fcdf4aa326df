"""The step over all tasks, the live loop, replay and the agent's health."""
