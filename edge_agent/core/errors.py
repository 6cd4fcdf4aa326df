"""The one exception that commands print without a traceback."""


class Refusal(Exception):
    """Input that Facecast will not use. The message names the cause and what to do."""
