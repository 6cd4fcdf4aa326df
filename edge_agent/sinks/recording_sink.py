"""Hands each sample, with what was published for it, to the recorder."""

from edge_agent.core.recording_settings import RecorderSettings
from edge_agent.recordings.recorder import Recorder
from edge_agent.runtime.agent import Agent
from edge_agent.runtime.live import View
from edge_agent.sinks.columns import SENSOR_FAULT_COLUMN, Columns


class RecordingSink:
    def __init__(self, agent: Agent, settings: RecorderSettings) -> None:
        self._columns = {name: Columns(name, runner.task) for name, runner in agent.runners.items()}
        names = [name for columns in self._columns.values() for name in columns.names]
        names.append(SENSOR_FAULT_COLUMN)
        self.recorder = Recorder(agent.site.state_dir / "recordings", settings, agent.site, names)

    def publish(self, view: View) -> None:
        if view.stepped and view.frame.received:
            results = view.frame.results
            cells = [
                c for name, columns in self._columns.items() for c in columns.row(results[name])
            ]
            cells.append(view.frame.sensor_fault is not None)
            # As it came, so that a replay judges it again and the engineer sees the fault.
            self.recorder.record(view.frame.received, cells)
