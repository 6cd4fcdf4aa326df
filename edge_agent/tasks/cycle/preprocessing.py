"""The contract between a cycle bundle and the task: what goes into its graph."""

import msgspec

from edge_agent.tasks.cycle.summary import Origin


class Preprocessing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A cycle bundle's own part of its manifest.

    Its graph gives `before` and, if it has `early` signals, `refined`. Each holds the TARGETS and
    then their expected absolute errors, all as multiples of the base.
    """

    origin: Origin
    """Tables and streams define the early 30 s and the sequence differently."""

    typical: tuple[float, ...] = ()
    """The LEVELS of the training cycles. Without them the model is free of units."""

    power_unit: str = ""
    """Of `typical`. The manifest cannot give it, since power may be derived."""

    early: dict[str, str] = {}
    """The signals that a refinement reads, with their units. An empty unit accepts any."""

    familiar: tuple[tuple[float, float], ...] = ()
    """Bounds on each early feature. Beyond them no refinement is served."""

    sequence: dict[str, float] = {}
    """The signals that a sequence model reads, with what stands in for a missing value."""

    hedged: bool = True
    """Whether predictions lean towards the plainer one where that proves better."""

    widths: tuple[float, float] = (2.2, 2.2)
    """Half of a 90% interval in expected errors, before the cycle and refined."""
