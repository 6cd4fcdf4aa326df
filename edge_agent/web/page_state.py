"""The state that the page draws, built from the declarations only when a browser asks."""

import time
from collections import deque
from typing import Any

import msgspec

from edge_agent.runtime import health
from edge_agent.runtime.agent import Agent, Frame
from edge_agent.runtime.live import Activation, View, wall_clock
from edge_agent.sinks.catalogue import Catalogue, reading
from edge_agent.tasks.registry import TASKS

TREND_SAMPLES = 75
HUNG_S = 3.0
"""The loop publishes at least once a second. After this long without a view, it has hung."""


class PageState:
    def __init__(self, agent: Agent, catalogue: Catalogue, language: str, view: View) -> None:
        self.catalogue, self.view = catalogue, view
        self._site, self._language = agent.site, language
        self._outputs = {name: runner.task.outputs for name, runner in agent.runners.items()}
        self._kinds = {kind.name: kind for kind in catalogue.warnings}
        self._trend: deque[Frame] = deque(maxlen=TREND_SAMPLES)
        self._published = time.monotonic()

    def publish(self, view: View) -> None:
        self.view, self._published = view, time.monotonic()
        if view.stepped:
            self._trend.append(view.frame)

    @property
    def hung(self) -> bool:
        return time.monotonic() - self._published > HUNG_S

    def trouble(self) -> str | None:
        """Why the agent is not doing its job, if it is not."""
        view = self.view
        if self.hung:
            return "the step loop has hung"
        if view.health.state != "Running":
            return f"no samples: the agent's state is {view.health.state}"
        failed = view.active.get(health.TASK_FAILED.name)
        return failed.message.en if failed else None

    def state(self) -> bytes:
        view = self.view
        active = sorted(view.active.values(), key=lambda e: -self._kinds[e.name].severity)
        return msgspec.json.encode(
            {
                "machine": self._site.machine.name,
                "language": self._language,
                "period_s": self._site.period_s,
                "time": _clock(wall_clock()),
                "hung": self.hung,
                "health": view.health,
                "active": [self._activation(activation) for activation in active],
                "recent": [self._activation(e) for e in view.recent if e.name in self._kinds],
                "tasks": {name: self._task(name, view.frame) for name in self._outputs},
            }
        )

    def _activation(self, activation: Activation) -> dict[str, Any]:
        kind = self._kinds[activation.name]
        return {
            "name": kind.name,
            "label": kind.label,
            "severity": kind.severity,
            "message": activation.message,
            "start": _clock(activation.start),
        }

    def _task(self, name: str, frame: Frame) -> dict[str, Any]:
        result, outputs = frame.results[name], {}
        for output in self._outputs[name]:
            value, status = reading(output, result)
            outputs[output.name] = {
                "label": output.label,
                "unit": output.unit,
                # A held value suits a historian, but on a page_state it would pass for a live one.
                "value": None if status == "held" else value,
            }
        return {
            "label": TASKS[name].label,
            "status": result.status,
            "reason": result.reason,
            "model": frame.models[name],
            "outputs": outputs,
            "trend": self._trend_of(name),
        }

    def _trend_of(self, name: str) -> list[dict[str, Any]]:
        """Recent readings of a task that forecasts, each with its age in periods."""
        trended = [o for o in self._outputs[name] if o.name in ("Measured", "Forecast")]
        points, age = [], 0
        for frame in reversed(tuple(self._trend) if trended else ()):
            values = {output.name: reading(output, frame.results[name])[0] for output in trended}
            points.append({"age": age, **values})
            age += frame.sample.periods if frame.sample else 1
        return points


def _clock(seconds: float) -> str:
    return time.strftime("%H:%M:%S", time.gmtime(seconds))
