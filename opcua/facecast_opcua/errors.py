"""The one exception of this package that commands print without a traceback."""


class OpcUaError(Exception):
    """A fault that the engineer can put right. The message names the cause and what to do."""
