"""The agent: each sample goes through every task, and comes out as one frame for the sinks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from edge_agent.errors import Refusal
from edge_agent.geology import Geology
from edge_agent.models.model import Model
from edge_agent.models.suitability import require_suitable
from edge_agent.outputs import Result, Text
from edge_agent.sample import Sample
from edge_agent.site import Site
from edge_agent.slot import Slot
from edge_agent.tasks.task import Task


@dataclass(frozen=True, slots=True)
class Frame:
    """All that the tasks say at one moment. It never changes, so any thread may read it."""

    sample: Sample | None
    """The newest sample, however old."""

    results: Mapping[str, Result]
    models: Mapping[str, str]

    def warnings(self) -> dict[str, Text]:
        return {name: text for r in self.results.values() for name, text in r.warnings.items()}


def build_task(name: str, site: Site, geology: Geology | None) -> Task:
    """A task with no model yet. Only the tasks that a site runs are imported."""
    if name == "torque":
        from edge_agent.tasks.torque.task import TorqueTask

        return TorqueTask(site, None, geology)
    if name == "cycle":
        from edge_agent.tasks.cycle.task import CycleTask

        return CycleTask(site, None)
    from edge_agent.tasks.cable.task import CableTask

    return CableTask(site, None)


class Agent:
    def __init__(self, site: Site, geology: Geology | None = None) -> None:
        self.site, self.geology = site, geology
        self.slots = {
            name: Slot(name, build_task(name, site, geology), None) for name in site.tasks.names
        }
        self._sample: Sample | None = None

    def slot_for(self, model: Model, source: str) -> Slot:
        """The slot that can serve `model`, or a Refusal that names `source` and says why not."""
        try:
            require_suitable(model.manifest, self.site)
            slot = self.slots[model.manifest.task]
            slot.twin(model)
        except Refusal as refusal:
            raise Refusal(f"{source}: {refusal}") from None
        except (KeyError, ValueError, TypeError) as error:
            raise Refusal(f"{source}: corrupt bundle: its manifest is unusable ({error})") from None
        return slot

    def step(self, sample: Sample) -> Frame:
        self._sample = sample
        for slot in self.slots.values():
            slot.step(sample)
        return self.frame()

    def lose(self, status: Literal["held", "lost"], reason: Text) -> Frame:
        """Input has stopped. No value stays Good, and no warning clears."""
        for slot in self.slots.values():
            last = slot.result
            # Only a value that was usable can be held as the last usable value.
            usable = last.status in ("good", "uncertain", "held")
            now = status if usable else "lost"
            slot.result = replace(last, status=now, reason=reason, loss=None, record=None)
        return self.frame()

    def frame(self) -> Frame:
        return Frame(
            self._sample,
            {name: slot.result for name, slot in self.slots.items()},
            {name: slot.model_name for name, slot in self.slots.items()},
        )
