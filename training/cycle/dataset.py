"""The cycles of a recording, each with what was known before it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from edge_agent.errors import Refusal
from edge_agent.recordings.recording import Recording
from edge_agent.signal.phases import Array
from edge_agent.site import Site
from edge_agent.tasks.cycle.bored import TARGETS, Bored, Source
from edge_agent.tasks.cycle.features import Recipe, early_moments
from edge_agent.tasks.cycle.history import DEPTH, History, Past

FEWEST_CYCLES = 40
HELD_OUT = 0.2
GRADE = "rock_class"


@dataclass(frozen=True)
class Examples:
    past: Past
    actual: Array
    """The TARGETS of the cycle that followed."""

    def __len__(self) -> int:
        return len(self.actual)

    def __getitem__(self, rows: slice | NDArray[np.intp] | NDArray[np.bool_]) -> "Examples":
        return Examples(self.past[rows], self.actual[rows])

    @classmethod
    def joined(cls, parts: Sequence["Examples"]) -> "Examples":
        return cls(Past.joined([p.past for p in parts]), np.concatenate([p.actual for p in parts]))

    def shortened(self, chance: np.random.Generator) -> "Examples":
        """As they would be soon after the agent's first start."""
        kept = chance.geometric(0.15, len(self))
        forgotten = np.arange(DEPTH)[::-1] >= kept[:, None]
        levels = np.where(forgotten[:, :, None], np.nan, self.past.levels)
        return Examples(replace(self.past, levels=levels), self.actual)


@dataclass(frozen=True)
class Cycles:
    """Whole cycles in time order."""

    site: Site
    recording: Recording
    bored: Sequence[Bored]

    edges: Sequence[int]
    """Cycle `i` is found in the recording's rows from `edges[i]` up to `edges[i + 1]`."""

    @classmethod
    def of(cls, site: Site, recording: Recording) -> "Cycles":
        source, found, edges = Source(site), [], [0]
        for row, sample in enumerate(recording.samples(), start=1):
            if (bored := source.update(sample)) and bored.whole:
                found.append(bored)
                edges.append(row)
        if (bored := source.unfinished()) and bored.whole:
            found.append(bored)
            edges.append(len(recording))
        return cls(site, recording, found, edges)

    def __len__(self) -> int:
        return len(self.bored)

    def __getitem__(self, span: slice) -> "Cycles":
        first, last, _ = span.indices(len(self))
        return replace(self, bored=self.bored[first:last], edges=self.edges[first : last + 1])

    @property
    def source(self) -> Source:
        return Source(self.site)

    @property
    def rows(self) -> Recording:
        return self.recording[self.edges[0] : self.edges[-1]]

    @property
    def means(self) -> Array:
        return np.stack([bored.means for bored in self.bored])

    def split(self) -> tuple["Cycles", "Cycles"]:
        """The cycles to fit on, and the later ones that are held out."""
        if len(self) < FEWEST_CYCLES:
            rules = self.source.detector.rules
            how = (
                "A row counts if advance rate, thrust, torque and rpm are all above 0."
                if self.source.origin == "table"
                else f"A stroke counts if it lasts {rules.shortest_s:g} to {rules.longest_s:g} s; "
                "`facecast compare cycle --study phases` plots those found."
            )
            raise Refusal(
                f"too few cycles: the recordings hold {len(self)}, and training needs "
                f"{FEWEST_CYCLES} or more. {how} Add recordings, or serve the starter meanwhile"
            )
        cut = round(len(self) * (1 - HELD_OUT))
        return self[:cut], self[cut:]

    def examples(self) -> Examples:
        """One for each cycle but the first."""
        history, pasts = History(self.source), []
        for bored in self.bored[:-1]:
            history.add(bored)
            pasts.append(history.past)
        return Examples(Past.joined(pasts), self.means[1:, : len(TARGETS)])

    def early(self, recipe: Recipe) -> Array:
        """The early moments of the cycle that each of `examples` predicts."""
        return np.stack([early_moments(bored.early, recipe) for bored in self.bored[1:]])

    def backwards(self) -> Examples:
        """The same ground bored from its other end, which doubles the examples."""
        turned = [replace(bored, late=bored.late * np.nan) for bored in reversed(self.bored)]
        return replace(self, bored=turned).examples()
