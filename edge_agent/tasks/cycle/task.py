"""The cycle task: follows the strokes, and says what the next one will need."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from edge_agent.core.geology import Geology
from edge_agent.core.outputs import Output, Result, Status, Text, Value, WarningKind
from edge_agent.core.sample import Sample
from edge_agent.core.site import Site
from edge_agent.models.model import Model
from edge_agent.tasks.cycle import log, outputs, wording
from edge_agent.tasks.cycle.features import averages
from edge_agent.tasks.cycle.past_cycles import PastCycles
from edge_agent.tasks.cycle.predictor import Forecast, Predictor
from edge_agent.tasks.cycle.summary import TARGETS, CycleExtractor, CycleSummary, Early, early_of
from edge_agent.tasks.task import NO_MODEL, State, model_failed


class CycleTask:
    warnings: tuple[WarningKind, ...] = ()
    log_columns = log.COLUMNS

    def __init__(self, site: Site, model: Model | None, geology: Geology | None = None) -> None:
        self._extractor = CycleExtractor(site)
        self._detector = self._extractor.detector
        self._cycles = PastCycles(self._extractor)
        self._log = log.Log(site, geology)
        self.outputs: tuple[Output, ...] = outputs.declare(self._extractor.units)
        self._predictor: Predictor | None = None
        self._before: Forecast | None = None
        self._refined: Forecast | None = None
        self._last_whole = True
        self._result = Result("waiting", {})
        self._shown: tuple[str, bool, bool, bool] | None = None
        """The situation that `_result` was built for. None when it must be built again."""
        self.use(model)

    def step(self, sample: Sample) -> Result:
        if self._shown is None:  # This sample may end a cycle that has no prediction yet.
            self._result = self._refreshed()
        if summary := self._extractor.update(sample):
            record, loss = self._end_cycle(summary)
            self._result = self._refreshed()
            return replace(self._result, record=record, loss=loss)
        if self._shown != self._situation():
            self._result = self._refreshed()
        return self._result

    def _situation(self) -> tuple[str, bool, bool, bool]:
        detector = self._detector
        return detector.phase, detector.bad, detector.missed, detector.early is None

    def _end_cycle(self, summary: CycleSummary) -> tuple[Mapping[str, Value], float | None]:
        """Score what was predicted for a cycle, and only then remember the cycle."""
        before, loss = self._before, None
        if self._predictor and before:
            if self._extractor.origin == "table":
                self._predict(summary.early)
            if summary.whole and np.isfinite(self._cycles.last).all():
                actual = summary.means[: len(TARGETS)]
                base = averages(self._cycles.past.levels)[0, 0, : len(TARGETS)]
                loss = float(np.mean(((before.value - actual) / base) ** 2))
                self._predictor.learn(before, self._refined, actual)
        record = self._row(summary)
        self._cycles.add(summary)
        # The detector itself tells when strokes of odd lengths add up to a missed cycle.
        self._last_whole = summary.measured
        self._before = self._refined = None
        return record, loss

    def _predict(self, early: Early) -> Text | None:
        """Make the predictions that are still missing. Says why, if the model fails."""
        predictor, past = self._predictor, self._cycles.past
        if predictor is None:
            return None
        try:
            self._before = self._before or predictor.predict(past)
            if not early:
                self._refined = None
            elif self._before and not self._refined:
                self._refined = predictor.refine(past, self._before, early)
        except Exception as error:  # ONNX Runtime's errors share no base class.
            return model_failed(error)
        return None

    def _row(self, summary: CycleSummary) -> Mapping[str, Value]:
        return self._log.row(summary, self._before, self._refined) | {
            "cycle": self._cycles.count + 1,
            "cycle_status": self._result.status if self._before else "waiting",
            "cycle_reason": self._result.reason.en if self._result.reason else "",
            "model": self._predictor.model.name if self._predictor else "",
        }

    def _refreshed(self) -> Result:
        detector = self._detector
        failure = self._predict(early_of(detector.early))
        # A model that has failed is tried again on the next sample.
        self._shown = None if failure else self._situation()
        values: dict[str, Value] = dict(self.counts())
        if not detector.bad:
            values["Phase"] = detector.phase
        for node, last in zip(outputs.NODES, self._cycles.last.tolist(), strict=False):
            values[f"Last.{node}"] = last
        if forecast := self._refined or self._before:
            values["Refined"] = self._refined is not None
            for part, band in zip(("", ".Lower", ".Upper"), forecast.bands, strict=True):
                values |= {f"Next.{n}{part}": v for n, v in zip(outputs.NODES, band, strict=True)}
        status, reason = ("failed", failure) if failure else self._status()
        return Result(status, values, reason=reason)

    def _status(self) -> tuple[Status, Text | None]:
        """A standstill does not age a prediction: only boring moves the face."""
        if self._detector.bad:
            return "bad", wording.BAD_INPUT
        if not self._before:
            return "waiting", wording.NO_CYCLE if self._predictor else NO_MODEL
        if np.isnan(self._cycles.last).any():
            return "uncertain", wording.TYPICAL
        if self._detector.missed:
            return "uncertain", wording.MISSED
        return ("good", None) if self._last_whole else ("uncertain", wording.BAD_ROW)

    def counts(self) -> Mapping[str, Value]:
        return {"Count": self._cycles.count}

    def finish(self) -> Mapping[str, Any] | None:
        summary = self._extractor.unfinished()
        return self._row(summary) if summary else None

    def use(self, model: Model | None) -> None:
        self._predictor = Predictor(model, self._extractor) if model else None
        self._before = self._refined = self._shown = None

    def state(self) -> State:
        cycles = {"history": self._cycles.state(), "detector": self._detector.state()}
        return {"cycles": cycles, "learning": self._predictor.state() if self._predictor else {}}

    def restore(self, state: State) -> None:
        if cycles := state.get("cycles"):
            history = self._cycles.restored(cycles["history"])
            self._detector.restore(cycles["detector"])
            self._cycles = history
        if "learning" in state and self._predictor:
            self._predictor.restore(state["learning"])
        self._before = self._refined = self._shown = None
