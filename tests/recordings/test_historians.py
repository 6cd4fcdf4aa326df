from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from edge_agent.core.errors import Refusal
from edge_agent.recordings.reader import read
from tests.support.recordings import START, assert_rows, make_site, rows, seconds, write

STEADY = [(0, "thrust", 12000.25), (0, "rpm", 6.5), (0, "advance_rate", 40)]
CHANGES = [*STEADY, (2, "oil", 55), *((step, "torque", 1000.5 + step) for step in range(8))]


def at(step):
    return START + timedelta(seconds=step)


def wincc(path, changes, good=True):
    body = [
        [f'"{tag}"', at(step).strftime('"%d.%m.%Y %X"'), str(value).replace(".", ","), int(good)]
        for step, tag, value in changes
    ]
    return write(path, body, ['"VarName"', '"TimeString"', '"VarValue"', '"Validity"'], ";")


def ignition(path, changes, good=True):
    body = [
        [tag, *((v, "") if isinstance(v, int) else ("", v)), 192 * good, seconds(at(step)) * 1000]
        for step, tag, v in changes
    ]
    return write(path, body, ["tagpath", "intvalue", "floatvalue", "quality", "t_stamp"])


def proficy(path, changes, good=True):
    body = [[tag, at(step), value, "Good" if good else "Bad"] for step, tag, value in changes]
    return write(path, body, ["Tagname", "TimeStamp", "Value", "DataQuality"])


@pytest.mark.parametrize("layout", [wincc, ignition, proficy])
def test_changes_are_held_and_bad_quality_is_not(tmp_path, layout):
    layout(tmp_path / "a.csv", CHANGES)
    assert_rows(read([tmp_path], make_site()))
    layout(tmp_path / "b.csv", [(3, "rpm", 9.5)], good=False)
    layout(tmp_path / "c.csv", [(6, "rpm", 7.5), (7, "torque", 1007.5)])
    expected = [6.5] * 3 + [np.nan] * 3 + [7.5] * 2
    np.testing.assert_array_equal(read([tmp_path], make_site()).values["rpm"], expected)


def test_nothing_is_held_across_a_stop_of_the_logger(tmp_path):
    path = wincc(tmp_path / "a.csv", [*CHANGES, (10, "$RT_OFF$", 0), (30, "torque", 5)])
    with path.open("a") as file:
        file.write('"$RT_COUNT$";14;;\n')
    recording = read([path], make_site())
    assert list(recording.times - seconds(START)) == [*range(10), 30]
    assert (recording.periods[-1], recording.values["torque"][-1]) == (21, 5)
    assert np.isnan(recording.values["rpm"][-1])


def test_a_long_silence_is_a_gap_and_a_change_shows_only_after_it_came(tmp_path):
    path = proficy(tmp_path / "a.csv", [*CHANGES, (8.25, "torque", 1), (500, "torque", 2)])
    recording = read([path], make_site())
    assert list(recording.times - seconds(START)) == [*range(10), 500]
    assert list(recording.values["torque"][-3:]) == [1007.5, 1, 2]
    assert len(read([path], make_site(hold_s=600))) == 501


def test_a_tag_is_found_by_its_node_and_a_missing_one_is_named(tmp_path):
    changes = [(step, tag.replace("rpm", "Head.Rpm1"), value) for step, tag, value in CHANGES]
    path = proficy(tmp_path / "a.csv", changes)
    with pytest.raises(Refusal, match=r"is it 'Head.Rpm1'"):
        read([path], make_site())
    assert_rows(read([path], make_site(signals={"rpm": {"unit": "rpm", "node": "s=Head.Rpm1"}})))


def test_logs_that_disagree_are_refused(tmp_path):
    proficy(tmp_path / "a.csv", CHANGES)
    proficy(tmp_path / "b.csv", [(3, "torque", 9)])
    with pytest.raises(Refusal, match=r"b.csv, row 2: .*a.csv has another value"):
        read([tmp_path], make_site())


def test_a_log_and_a_wide_export_join(tmp_path):
    proficy(tmp_path / "a.csv", CHANGES)
    write(tmp_path / "b.csv", rows(range(5, 14)))
    assert_rows(read([tmp_path], make_site()), range(14))


def test_a_slower_log_is_refused(tmp_path):
    path = proficy(tmp_path / "a.csv", [*STEADY, *((5 * i, "torque", i) for i in range(200))])
    with pytest.raises(Refusal, match="5 s apart"):
        read([path], make_site())


def test_the_repeated_hour_in_a_log_sorted_by_tag(tmp_path):
    start, zone = datetime(2024, 10, 26, 23, 30, tzinfo=UTC), ZoneInfo("Europe/Berlin")
    body = [
        [tag, (start + timedelta(minutes=i)).astimezone(zone).strftime("%F %T"), i]
        for tag in ("torque", "thrust", "rpm", "advance_rate")
        for i in range(180)
    ]
    path = write(tmp_path / "a.csv", body, ["tag", "time", "value"])
    with pytest.raises(Refusal, match="the clock goes back"):
        read([path], make_site(60))
    recording = read([path], make_site(60, timezone="Europe/Berlin"))
    assert list(recording.values["rpm"]) == list(recording.values["torque"]) == list(range(180))
