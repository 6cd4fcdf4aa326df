"""The agent: each sample goes through every task, and comes out as one frame for the sinks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from edge_agent.core.errors import Refusal
from edge_agent.core.geology import Geology
from edge_agent.core.outputs import Result, Text
from edge_agent.core.sample import Sample
from edge_agent.core.site import Site
from edge_agent.models.model import Model
from edge_agent.models.suitability import require_suitable
from edge_agent.runtime.task_runner import TaskRunner
from edge_agent.tasks.registry import build_task


@dataclass(frozen=True, slots=True)
class Frame:
    """All that the tasks say at one moment. It never changes, so any thread may read it."""

    sample: Sample | None
    """The newest sample, however old."""

    results: Mapping[str, Result]
    models: Mapping[str, str]

    def warnings(self) -> dict[str, Text]:
        return {name: text for r in self.results.values() for name, text in r.warnings.items()}


class Agent:
    def __init__(self, site: Site, geology: Geology | None = None) -> None:
        self.site, self.geology = site, geology
        self.runners = {
            name: TaskRunner(name, build_task(name, site, geology), None) for name in site.tasks
        }
        self._sample: Sample | None = None

    def runner_for(self, model: Model, source: str) -> TaskRunner:
        """The runner that can serve `model`, or a Refusal that names `source` and says why not."""
        try:
            require_suitable(model.manifest, self.site)
            runner = self.runners[model.manifest.task]
            runner.task_with(model)
        except Refusal as refusal:
            raise Refusal(f"{source}: {refusal}") from None
        except (KeyError, ValueError, TypeError) as error:
            raise Refusal(f"{source}: corrupt bundle: its manifest is unusable ({error})") from None
        return runner

    def step(self, sample: Sample) -> Frame:
        self._sample = sample
        for runner in self.runners.values():
            runner.step(sample)
        return self.frame()

    def lose(self, status: Literal["held", "lost"], reason: Text) -> Frame:
        """Input has stopped. No value stays Good, and no warning clears."""
        for runner in self.runners.values():
            last = runner.result
            # Only a value that was usable can be held as the last usable value.
            usable = last.status in ("good", "uncertain", "held")
            now = status if usable else "lost"
            runner.result = replace(last, status=now, reason=reason, loss=None, record=None)
        return self.frame()

    def frame(self) -> Frame:
        return Frame(
            self._sample,
            {name: runner.result for name, runner in self.runners.items()},
            {name: runner.model_name for name, runner in self.runners.items()},
        )
