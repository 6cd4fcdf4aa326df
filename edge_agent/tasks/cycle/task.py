"""The cycle task: follows the strokes, and says what the next one will need."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from edge_agent.core.geology import Geology
from edge_agent.core.outputs import Output, Result, Status, Text, Value, WarningKind
from edge_agent.core.sample import Sample
from edge_agent.core.site import Site
from edge_agent.models.model import Model
from edge_agent.tasks.cycle import log, outputs
from edge_agent.tasks.cycle.features import averages
from edge_agent.tasks.cycle.past_cycles import PastCycles
from edge_agent.tasks.cycle.predictor import Forecast, Predictor
from edge_agent.tasks.cycle.summary import TARGETS, CycleExtractor, CycleSummary, early_of
from edge_agent.tasks.task import State

_Finished = tuple[Mapping[str, Value], float | None]


class CycleTask:
    warnings: tuple[WarningKind, ...] = ()
    log_columns = log.COLUMNS

    def __init__(self, site: Site, model: Model | None, geology: Geology | None = None) -> None:
        self._source = CycleExtractor(site)
        self._detector = self._source.detector
        self._history = PastCycles(self._source)
        self._log = log.Log(site)
        self.outputs: tuple[Output, ...] = outputs.declared(self._source.units)
        self._predictor: Predictor | None = None
        self._before: Forecast | None = None
        self._refined: Forecast | None = None
        self._last_whole = True
        # Rows wait here while a model raises, so that its failure costs the log nothing.
        self._finished: deque[_Finished] = deque(maxlen=1000)
        self._result = Result("waiting", {})
        self._shown: tuple[str, bool, bool, bool] | None = None
        """What `_result` was built for. None when the history or the model has changed."""
        self.use(model)

    def step(self, sample: Sample) -> Result:
        try:
            if self._shown is None:  # This sample may end a cycle that has no prediction yet.
                self._result = self._refreshed()
        finally:
            if summary := self._source.update(sample):
                self._take(summary)
        detector = self._detector
        shown = (detector.phase, detector.bad, detector.missed, detector.early is None)
        if shown != self._shown:
            self._result, self._shown = self._refreshed(), shown
        if not self._finished:
            return self._result
        record, loss = self._finished.popleft()
        return replace(self._result, record=record, loss=loss)

    def _take(self, summary: CycleSummary) -> None:
        """Score what was predicted for a cycle, and only then let it into the history."""
        before, refined, loss = self._before, self._refined, None
        if self._predictor and before:
            if self._source.origin == "table":
                refined = self._predictor.refine(self._history.past, before, summary.early)
            if summary.whole and np.isfinite(self._history.last).all():
                actual = summary.means[: len(TARGETS)]
                base = averages(self._history.past.levels)[0, 0, : len(TARGETS)]
                loss = float(np.mean(((before.value - actual) / base) ** 2))
                self._predictor.learn(before, refined, actual)
        self._finished.append((self._row(summary, refined), loss))
        self._history.add(summary)
        self._last_whole = summary.whole
        self._before = self._refined = self._shown = None

    def _row(self, summary: CycleSummary, refined: Forecast | None) -> Mapping[str, Value]:
        return self._log.row(summary, self._before, refined) | {
            "cycle": self._history.count + 1,
            "cycle_status": self._result.status if self._before else "waiting",
            "model": self._predictor.model.name if self._predictor else "",
        }

    def _refreshed(self) -> Result:
        detector, past = self._detector, self._history.past
        if self._predictor:
            self._before = self._before or self._predictor.predict(past)
            if detector.early is None:
                self._refined = None
            elif self._before and not self._refined:
                early = early_of(detector.early)
                self._refined = self._predictor.refine(past, self._before, early)
        values: dict[str, Value] = {"Count": self._history.count}
        if not detector.bad:
            values["Phase"] = detector.phase
        for node, last in zip(outputs.NODES, self._history.last.tolist(), strict=False):
            values[f"Last.{node}"] = last
        if forecast := self._refined or self._before:
            values["Refined"] = self._refined is not None
            for part, band in zip(("", ".Lower", ".Upper"), forecast.bands, strict=True):
                values |= {f"Next.{n}{part}": v for n, v in zip(outputs.NODES, band, strict=True)}
        status, reason = self._standing()
        return Result(status, values, reason=reason)

    def _standing(self) -> tuple[Status, Text | None]:
        """A standstill does not age a prediction: only boring moves the face."""
        if self._detector.bad:
            return "bad", outputs.BAD_INPUT
        if not self._before:
            return "waiting", outputs.NO_CYCLE if self._predictor else outputs.NO_MODEL
        if np.isnan(self._history.last).any():
            return "uncertain", outputs.TYPICAL
        if self._detector.missed:
            return "uncertain", outputs.MISSED
        return ("good", None) if self._last_whole else ("uncertain", outputs.BAD_ROW)

    def finish(self) -> Mapping[str, Any] | None:
        summary = self._source.unfinished()
        return self._row(summary, self._refined) if summary else None

    def use(self, model: Model | None) -> None:
        self._predictor = Predictor(model, self._source) if model else None
        self._before = self._refined = self._shown = None

    def state(self) -> State:
        cycles = {"history": self._history.state(), "detector": self._detector.state()}
        return {"cycles": cycles, "learning": self._predictor.state() if self._predictor else {}}

    def restore(self, state: State) -> None:
        if cycles := state.get("cycles"):
            history = self._history.restored(cycles["history"])
            self._detector.restore(cycles["detector"])
            self._history = history
        if "learning" in state and self._predictor:
            self._predictor.restore(state["learning"])
        self._before = self._refined = self._shown = None
