"""Zeros, temperature and faults, on the way from a sample to the model."""

import math

import msgspec
import pytest

from edge_agent.core.errors import Refusal
from edge_agent.core.sample import RESTART, Sample
from edge_agent.core.site import Signal
from edge_agent.tasks.cable.sensors import Sensors
from edge_agent.tasks.cable.settings import ChannelSettings
from edge_agent.tasks.cable.task import CableTask
from tests.support.cable import BEAM, edited, restarted

NAN = math.nan


def signalled(site=BEAM, **units):
    signals = site.signals | {name: Signal(unit) for name, unit in units.items()}
    return msgspec.structs.replace(site, signals=signals)


def shifts(sensors, readings, periods=1, **others):
    found = (sensors.update(Sample(0, {"wl5": x, **others}, periods)).inputs for x in readings)
    return [inputs and round(inputs[0], 6) for inputs in found]


def zero(task, reading, periods, name="wl5"):
    return task.step(Sample(0, {name: reading}, periods)).values[f"{name.title()}.Zero"]


def test_a_wavelength_is_read_from_its_first_valid_value():
    assert shifts(Sensors(BEAM), [NAN, 0, 1543, 1541]) == [None, None, 0, -2]


@pytest.mark.parametrize("periods", [1, 500, RESTART])
def test_a_restart_while_bent_keeps_the_zero(periods):
    task = CableTask(BEAM, None)
    zero(task, 1543, RESTART)
    assert zero(restarted(task, CableTask(BEAM, None)), 1539, periods) == 1543


@pytest.mark.parametrize(
    ("each_run", "periods", "expected"),
    [(True, RESTART - 1, 1543), (False, RESTART, 1543), (True, RESTART, 1539)],
)
def test_only_a_rigs_next_recording_moves_the_zero(each_run, periods, expected):
    task = CableTask(edited(BEAM, zero_each_run=each_run), None)
    zero(task, 1543, RESTART)
    assert zero(task, 1539, periods) == expected


def test_the_zero_follows_a_change_of_unit_and_yields_to_the_config():
    task = CableTask(BEAM, None)
    zero(task, 1543, 1)
    in_pm = CableTask(edited(signalled(wl5="pm"), channels={}), None)
    assert zero(restarted(task, in_pm), 1_539_000, 1) == pytest.approx(1_543_000)
    given = CableTask(edited(BEAM, channels={"wl5": ChannelSettings(zero=1544)}), None)
    assert zero(restarted(task, given), 1539, 1) == 1544


def test_a_renamed_input_says_that_its_zero_is_new():
    task = CableTask(BEAM, None)
    zero(task, 1543, 1)
    renamed = restarted(
        task, CableTask(edited(signalled(new="nm"), inputs=("new",), channels={}), None)
    )
    assert "zero of new was taken anew" in renamed.step(Sample(0, {"new": 1539})).reason.en
    assert zero(restarted(renamed, CableTask(BEAM, None)), 1539, 1) == 1543


@pytest.mark.parametrize(
    ("unit", "drift", "cold", "warm"), [("°C", 0.01, -5, 25), ("nm", 1, 1560, 1560.3)]
)
def test_warming_is_taken_out_by_a_thermometer_or_a_free_grating(unit, drift, cold, warm):
    channel = ChannelSettings(temperature="reference", drift=drift)
    sensors = Sensors(edited(signalled(reference=unit), channels={"wl5": channel}))
    assert shifts(sensors, [1543], reference=cold) == [0]
    assert shifts(sensors, [1543.3, 1542.3], periods=3600, reference=warm) == [0, -1]
    assert shifts(sensors, [1543], reference=0 if unit == "nm" else NAN) == [None]
    assert sensors.fault == ("wl5", "reference")


@pytest.mark.parametrize(
    ("unit", "rest", "size"), [("nm", 1543, 1.2), ("µε", 0, 1e3), ("MPa", 0, 72)]
)
def test_a_jump_lasts_until_the_reading_returns_in_any_unit(unit, rest, size):
    sensors = Sensors(edited(signalled(wl5=unit), channels={}))
    shifts(sensors, [rest] * 5)
    found = shifts(sensors, [rest + size * k for k in (1, 2, 8, 8, 8.1, 3)])
    assert found == pytest.approx([size, 2 * size, None, None, None, 3 * size])
    assert sensors.alarm.active and sensors.fault == ("wl5", "jump")


def test_a_jump_outlasts_a_gap_and_a_restart():
    task = CableTask(BEAM, None)
    for reading in (1543, 1533):
        task.step(Sample(0, {"wl5": reading}))
    result = restarted(task, CableTask(BEAM, None)).step(Sample(0, {"wl5": 1533}, 900))
    assert result.status == "bad" and "jumped" in result.warnings["FibreFault"].en


def test_a_watched_grating_raises_a_fault_only_once_it_has_been_there():
    sensors = Sensors(BEAM)
    trusted = [
        sensors.update(Sample(0, {"wl5": 1543, "wl6": x})).trusted for x in (NAN, 1530, 0, 1530)
    ]
    assert trusted == [True, True, False, False]


def test_an_output_cannot_be_read_by_the_model():
    with pytest.raises(ValueError, match="wl1 cannot be both"):
        edited(BEAM, channels={"wl5": ChannelSettings(temperature="wl1", drift=1)})


@pytest.mark.parametrize(
    ("outputs", "words"), [(("wl9",), "names wl9"), (("wl1", "wl_1"), "a node of its own")]
)
def test_outputs_that_cannot_be_served_are_refused(outputs, words):
    with pytest.raises(Refusal, match=words):
        CableTask(edited(signalled(wl_1="nm"), outputs=outputs), None)
