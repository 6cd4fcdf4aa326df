"""The operators of an event filter's where clause (OPC 10000-4, 7.7.3).

None stands for the specification's NULL: a field that the event lacks, or an unknown outcome.
"""

import functools
import operator
import re
from collections.abc import Callable, Iterable
from typing import Any

from asyncua import ua

_LIKE_TOKEN = re.compile(r"\\.|\[\^?(?:\\.|[^]\\])+]|.", re.DOTALL)
_LIST_TOKEN = re.compile(r"\\.|.", re.DOTALL)
_LONGEST_PATTERN = 1_000


def plain(value: Any) -> Any:
    """What a value is compared as."""
    if isinstance(value, ua.LocalizedText):
        return value.Text or ""
    if isinstance(value, ua.QualifiedName):
        return value.Name or ""
    return value.value if isinstance(value, ua.StatusCode) else value


def _comparison(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], bool | None]:
    def compared(left: Any, right: Any) -> bool | None:
        if left is None or right is None:
            return None
        try:
            if isinstance(left, str) != isinstance(right, str):
                both_ids = isinstance(left, ua.NodeId) or isinstance(right, ua.NodeId)
                convert = _node_id if both_ids else float
                left, right = convert(left), convert(right)
            return bool(compare(left, right))
        except (TypeError, ValueError, ua.UaError):
            return False

    return compared


def _node_id(value: Any) -> ua.NodeId:
    return ua.NodeId.from_string(value) if isinstance(value, str) else value


_equals, _at_least, _at_most = map(_comparison, (operator.eq, operator.ge, operator.le))


def _decided_by(decisive: bool, operands: Iterable[Any]) -> bool | None:
    """Or, if True decides it. And, if False does."""
    truths = [bool(value) if isinstance(value, int) else None for value in operands]
    if decisive in truths:
        return decisive
    return None if None in truths else not decisive


def _bitwise(combine: Callable[[int, int], int]) -> Callable[[Any, Any], int | None]:
    return lambda a, b: combine(a, b) if isinstance(a, int) and isinstance(b, int) else None


@functools.lru_cache(maxsize=64)
def like_pattern(pattern: str) -> re.Pattern[str] | None:
    """`%` is any text, `_` any letter, `[a-c]` and `[^a-c]` are lists, and `\\` escapes."""
    if len(pattern) > _LONGEST_PATTERN:
        return None
    runs = [""]
    for token in _LIKE_TOKEN.findall(pattern):
        if token == "%":
            runs.append("")
        elif token == "[":
            return None
        else:
            runs[-1] += _one_letter(token)
    # Each inner run takes its first match for good, so that no pattern takes long.
    inner = "".join(f"(?>.*?{run})" for run in runs[1:-1])
    try:
        return re.compile(f"{runs[0]}{inner}.*{runs[-1]}" if runs[1:] else runs[0], re.DOTALL)
    except re.error:
        return None


def _one_letter(token: str) -> str:
    if token.startswith("["):
        members = _LIST_TOKEN.findall(token[1:-1])
        return f"[{''.join(m if m in ('^', '-') else re.escape(m[-1]) for m in members)}]"
    return "." if token == "_" else re.escape(token[-1])


def _like(text: Any, pattern: Any) -> bool | None:
    if text is None or pattern is None:
        return None
    compiled = like_pattern(pattern) if isinstance(pattern, str) else None
    return bool(compiled and isinstance(text, str) and compiled.fullmatch(text))


_Operator = ua.FilterOperator
OPERATORS: dict[ua.FilterOperator, tuple[int | None, Callable[..., Any]]] = {
    _Operator.Equals: (2, _equals),
    _Operator.IsNull: (1, lambda value: value is None),
    _Operator.GreaterThan: (2, _comparison(operator.gt)),
    _Operator.LessThan: (2, _comparison(operator.lt)),
    _Operator.GreaterThanOrEqual: (2, _at_least),
    _Operator.LessThanOrEqual: (2, _at_most),
    _Operator.Like: (2, _like),
    _Operator.Not: (1, lambda value: not value if isinstance(value, int) else None),
    _Operator.Between: (
        3,
        lambda value, low, high: _decided_by(False, (_at_least(value, low), _at_most(value, high))),
    ),
    _Operator.InList: (
        None,
        lambda value, *listed: _decided_by(True, (_equals(value, other) for other in listed)),
    ),
    _Operator.And: (2, lambda *operands: _decided_by(False, operands)),
    _Operator.Or: (2, lambda *operands: _decided_by(True, operands)),
    _Operator.BitwiseAnd: (2, _bitwise(operator.and_)),
    _Operator.BitwiseOr: (2, _bitwise(operator.or_)),
}
"""The number of operands, or None for two and more, and the function of their values."""
