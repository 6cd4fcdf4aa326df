"""Small sites and files for the reader's tests."""

from datetime import datetime, timedelta

import msgspec
import numpy as np

from edge_agent.core.site import Site
from edge_agent.tasks.torque.settings import TorqueSettings

START = datetime(2024, 1, 31, 13, 5, 0)
UNITS = {"torque": "kN·m", "thrust": "kN", "rpm": "rpm", "advance_rate": "mm/min"}
HEADER = ["time", *UNITS]


def make_site(period_s=1.0, signals=None, **recordings):
    """A site whose task needs the four signals of UNITS."""
    config = {
        "signals": {name: {"unit": unit} for name, unit in UNITS.items()} | (signals or {}),
        "tasks": {},
        "period_s": period_s,
        "recordings": recordings,
    }
    site = msgspec.convert(config, Site)
    return msgspec.structs.replace(site, tasks={"torque": TorqueSettings(limit=2000)})


def seconds(moment):
    return (moment - datetime(1970, 1, 1)).total_seconds()


def rows(steps=range(8), stamp=str, start=START):
    """A row for each of these seconds after the start. Torque is 1000.5 plus the second."""
    return [
        [stamp(start + timedelta(seconds=step)), 1000.5 + step, 12000.25, 6.5, 40] for step in steps
    ]


def text(table, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in table)


def write(path, body, header=HEADER, separator=","):
    path.write_text(text([header, *body], separator), encoding="utf-8")
    return path


def assert_rows(recording, steps=range(8), start=START):
    """That a recording holds exactly what `rows` wrote."""
    steps = np.array(steps)
    np.testing.assert_allclose(recording.times - seconds(start), steps, atol=1e-6)
    np.testing.assert_array_equal(recording.periods[1:], np.diff(steps))
    assert next(recording.samples()).restarts
    expected = {"torque": 1000.5 + steps, "thrust": 12000.25, "rpm": 6.5, "advance_rate": 40}
    for name, values in expected.items():
        np.testing.assert_allclose(recording.values[name], values, rtol=1e-12)
