import errno
import os
from types import SimpleNamespace

from edge_agent.runtime.agent import Agent
from edge_agent.simulator.tbm import simulate
from edge_agent.sinks.task_logs import TaskLogs
from facecast.config import load
from tests.support.site import write_config


def test_a_full_disk_is_reported_and_loses_no_row(tmp_path, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    agent = Agent(load(write_config(tmp_path)))
    logs = TaskLogs(agent)
    for sample in simulate(2800, seed=6).recording.samples():
        logs.publish(SimpleNamespace(stepped=True, frame=agent.step(sample)))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        logs.flush()
    assert "No space left" in logs.problems[0]
    logs.flush()
    logs.flush()
    assert logs.problems == []
    assert len((tmp_path / "state/cycle-log.csv").read_text().splitlines()) == 2
