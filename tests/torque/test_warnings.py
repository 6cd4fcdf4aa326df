from dataclasses import replace

import numpy as np
import pytest

from edge_agent.simulator.tbm import Fault, simulate
from edge_agent.simulator.tbm_ground import Ground
from edge_agent.tasks.torque.task import TorqueTask
from tests.support.torque import changed, site, starter, stepped, task

EVEN = Ground(np.array([100.0, 200.0]), np.array([0.3]), np.array([1]))
CALM = simulate(1300, seed=600, ground=EVEN).recording


def faulty(kind, seconds):
    return simulate(1300, seed=600, ground=EVEN, faults=(Fault(kind, 900, seconds),)).recording


def onsets(results):
    """The rows at which each warning came."""
    found, before = {}, {}
    for row, result in enumerate(results):
        for name in result.warnings.keys() - before.keys():
            found.setdefault(name, []).append(row)
        before = result.warnings
    return found


def test_even_ground_raises_nothing_over_two_strokes():
    assert onsets(stepped(task(), simulate(4200, seed=600, ground=EVEN).recording)) == {}


def test_an_overload_is_foreseen_and_each_warning_comes_once():
    results = stepped(task(), faulty("overload", 200))
    found = onsets(results)
    (ahead,), (plain,) = found["OverloadAhead"], found["Overload"]
    assert 900 < ahead < plain
    assert 1 <= results[ahead].values["SecondsToLimit"] <= 10
    assert "1800 kN·m" in results[ahead].warnings["OverloadAhead"].en
    assert (results[800].values["SecondsToLimit"], results[plain].values["SecondsToLimit"]) == (
        -1,
        0,
    )
    assert not {"Overload", "OverloadAhead"} & set(results[-1].warnings)


def test_a_stall_raises_its_own_warning():
    assert onsets(stepped(task(), faulty("stall", 30)))["Stall"] == [902]


@pytest.mark.parametrize("cause", ["clogged", "damaged"])
def test_faulty_cutters_put_torque_out_of_line(cause):
    results = stepped(task(), faulty(f"{cause}_cutters", 400))
    (row,) = onsets(results)["TorqueMismatch"]
    assert 900 < row < 1150
    assert cause in results[row].warnings["TorqueMismatch"].en


@pytest.mark.parametrize("soft_shares", [(0.1, 0.9), (0.9, 0.1)])
def test_a_change_of_rock_is_reported(soft_shares):
    ground = Ground(np.array([100, 100.7, 200]), np.array(soft_shares), np.array([1, 1]))
    drive = simulate(1400, seed=600, ground=ground).recording
    boundary = np.searchsorted(drive.values["chainage"], 100.7)
    (row,) = onsets(stepped(task(), drive))["GroundChange"]
    assert boundary < row < boundary + 240


def test_the_plain_alarm_needs_no_model_no_window_and_no_other_signal():
    alone = changed(CALM[:1], 0, torque=1800, rpm=np.nan, thrust=np.nan)
    assert list(stepped(TorqueTask(site(), None), alone)[0].warnings) == ["Overload"]


def test_a_spike_that_cleaning_hides_from_the_model_still_raises_the_alarm():
    result = stepped(task(), changed(CALM[:400], 399, torque=5000))[-1]
    assert "Overload" in result.warnings
    assert result.values["Smoothed"] < 1000


def test_lost_input_a_gap_a_new_model_and_a_restart_clear_no_warning():
    first = task()
    raised = stepped(first, changed(CALM[:300], 299, torque=1900))[-1].warnings
    assert set(raised) == {"Overload", "OverloadAhead"}
    stepped(first, changed(CALM[300:600], np.s_[:], torque=np.nan))
    first.use(starter())
    resumed = replace(CALM[600:601], periods=np.array([5000]))
    assert stepped(first, resumed)[0].warnings == raised
    second = task()
    second.restore(first.state())
    later = stepped(second, CALM[600:800])
    assert (later[100].warnings, later[-1].warnings) == (raised, {})


def test_the_limit_falls_with_speed_above_the_base_speed():
    rows = changed(CALM[:3], np.s_[:], torque=1000, rpm=[3, 4, 8])
    results = stepped(task(base_rpm=4), rows)
    assert [result.values["Limit"] for result in results] == [1800, 1800, 900]
    assert ["Overload" in result.warnings for result in results] == [False, False, True]


def test_a_restart_does_not_make_a_lasting_fault_look_normal():
    drive = simulate(1600, seed=600, ground=EVEN, faults=(Fault("clogged_cutters", 900, 700),))
    first, second = task(), task()
    stepped(first, drive.recording[:1100])
    second.restore(first.state())
    assert all("TorqueMismatch" in r.warnings for r in stepped(second, drive.recording[1100:]))
    with pytest.raises(ValueError, match="active"):
        second.restore({"warnings": {}})
