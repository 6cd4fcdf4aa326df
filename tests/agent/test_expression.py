import math

import numpy as np
import pytest

from edge_agent.core.errors import Refusal
from edge_agent.core.expression import Expression
from facecast.config import load
from tests.support.site import write_config


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("a + b * -2", -5),
        ("sum(a, b, 1) - mean(a, b)", 4.5),
        ("a * pi * (b / 2) ** 2", 12 * math.pi),
        ("sqrt(a**2 +\n b**2)", 5),
        ("abs(min(-a, b)) / max(b, 6)", 0.5),
        ("a / (b - 4)", math.nan),
        ("a * 9**9**9**9", math.nan),
        ("a * 1" + "0" * 400, math.nan),
    ],
)
def test_floats_and_arrays_give_the_same(text, result):
    expression = Expression(text)
    assert expression({"a": 3.0, "b": 4.0}) == pytest.approx(result, nan_ok=True)
    arrays = expression({"a": np.full(2, 3.0), "b": np.full(2, 4.0)})
    assert arrays.tolist() == pytest.approx([result] * 2, nan_ok=True)


@pytest.mark.parametrize("text", ["max(a, b)", "a + b**0", "a + 1 / b", "min(a, b)"])
@pytest.mark.parametrize("bad", [math.nan, math.inf])
def test_it_is_bad_wherever_a_part_is(text, bad):
    result = Expression(text)({"a": np.ones(2), "b": np.array([1, bad])})
    assert np.isnan(result).tolist() == [False, True]


@pytest.mark.parametrize(
    "text",
    [
        *("", "3", "a +", "a.real", "a[0]", "a ^ 2", "a > 1", "'a'", "a + True", "a + 1j", "a\0"),
        *("round(a)", "sum(a)", "max(*a, b)", "abs(x=a)", "lambda: a", "a if a else b", "a × b"),
        *("-" * 990 + "a", "(" * 400 + "a" + ")" * 400, "a+" * 150 + "a", "a" * 2_000),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_all_else_is_refused(text):
    with pytest.raises(ValueError, match="expression"):
        Expression(text)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"signals": {"x": {"unit": "m", "expression": "rpm + y"}}}, "needs y under signals"),
        ({"signals": {"x": {"unit": "m", "expression": "x + 1"}}}, "derived too"),
        ({"signals": {"torque": {"expression": "rpm"}}}, r"signals.torque: .* has no tag"),
        ({"period_s": 0.0000001}, "period_s is 1e-07; give the seconds between samples"),
    ],
)
def test_a_config_says_what_is_wrong(tmp_path, changes, words):
    with pytest.raises(Refusal, match=words):
        load(write_config(tmp_path, **changes))
