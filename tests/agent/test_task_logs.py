import errno
import os
from codecs import BOM_UTF8
from types import SimpleNamespace

import pytest

from edge_agent.runtime.agent import Agent
from edge_agent.simulator.tbm import simulate
from edge_agent.sinks.task_logs import TaskLogs, _append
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
    assert "No space left" in logs.problems[0].en
    logs.flush()
    logs.flush()
    assert logs.problems == []
    assert len((tmp_path / "state/cycle-log.csv").read_text().splitlines()) == 2


@pytest.mark.parametrize("start", [b"", BOM_UTF8])
def test_a_log_with_fewer_columns_keeps_its_rows(tmp_path, start):
    path = tmp_path / "cycle-log.csv"
    path.write_bytes(start + b"a,b\r\n1,2\r\n3,4")
    _append(path, b"a,b,c,d\n", [b"5,6,7,8\n"])
    assert path.read_bytes() == b"a,b,c,d\n1,2,,\n3,4,,\n5,6,7,8\n"


def test_a_log_with_other_columns_is_set_aside(tmp_path):
    path = tmp_path / "cycle-log.csv"
    path.write_bytes(b"b,a\n1,2\n")
    _append(path, b"a,b,c\n", [b"5,6,7\n"])
    assert sorted(p.read_bytes() for p in tmp_path.iterdir()) == [b"a,b,c\n5,6,7\n", b"b,a\n1,2\n"]
