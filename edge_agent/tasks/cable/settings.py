"""The `tasks.cable` section of the config."""

from edge_agent.settings import Section


class CableSettings(Section, frozen=True):
    @property
    def needs(self) -> tuple[str, ...]:
        """The signals that the site must declare."""
        return ()
