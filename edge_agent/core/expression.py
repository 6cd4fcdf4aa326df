"""The arithmetic that derives one signal from others, alike for one sample and for a recording.

The text is parsed by Python's `ast` and never run: only what is listed here can be computed.
"""

import ast
import math
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

import numpy as np

LONGEST_TEXT = 1_000
MOST_TERMS = 200
"""Names, numbers and operators together. The sum of 24 motors has 47."""

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.Pow: np.power,
    ast.USub: np.negative,
    ast.UAdd: np.positive,
}
_OF_ONE: dict[str, Callable[..., Any]] = {"abs": np.abs, "sqrt": np.sqrt}
_OF_SEVERAL: dict[str, Callable[..., Any]] = {
    "sum": lambda *values: reduce(np.add, values),
    "mean": lambda *values: reduce(np.add, values) / len(values),
    "min": lambda *values: reduce(np.minimum, values),
    "max": lambda *values: reduce(np.maximum, values),
}
_ALLOWED = (
    "use signals, numbers, pi, + - * / ** and brackets, abs(x), sqrt(x), "
    "and sum, mean, min or max of two or more values"
)

_Term = Callable[[Mapping[str, Any]], Any]


class Expression:
    """
    >>> float(Expression("9.549 * power / rpm")({"power": 1000.0, "rpm": 5.0}))
    1909.8
    """

    def __init__(self, text: str) -> None:
        """Raise ValueError, with the cause, unless `text` is such arithmetic."""
        self.text = " ".join(text.split())
        if len(self.text) > LONGEST_TEXT:
            raise ValueError(f"an expression may have at most {LONGEST_TEXT:,} characters")
        try:
            tree = ast.parse(self.text, mode="eval")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise ValueError(f"cannot read the expression '{self.text}'; {_ALLOWED}") from None
        if sum(isinstance(node, ast.expr) for node in ast.walk(tree)) > MOST_TERMS:
            raise ValueError(f"an expression may have at most {MOST_TERMS} terms")
        self.parts: list[str] = []
        """The signals that it reads."""
        self._term = self._build(tree.body)
        if not self.parts:
            raise ValueError(f"the expression '{self.text}' reads no signal")

    def __call__(self, values: Mapping[str, Any]) -> Any:
        """Takes floats or arrays. The result is NaN wherever it, or any part, is not finite."""
        with np.errstate(all="ignore"):
            result = self._term(values)
        numbers = (result, *(values[part] for part in self.parts))
        return np.where(reduce(np.logical_and, map(np.isfinite, numbers)), result, np.nan)[()]

    def _build(self, node: ast.expr) -> _Term:
        match node:
            case ast.Name(id="pi"):
                return lambda _: math.pi
            case ast.Name(id=name):
                if name not in self.parts:
                    self.parts.append(name)
                return lambda values: values[name]
            case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
                # By way of text, an integer too large for a float becomes infinity.
                constant = float(str(number))
                return lambda _: constant
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return self._apply(_OPERATORS[type(operator)], left, right)
            case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
                return self._apply(_OPERATORS[type(sign)], operand)
            case ast.Call(ast.Name(id=name), [argument], []) if name in _OF_ONE:
                return self._apply(_OF_ONE[name], argument)
            case ast.Call(ast.Name(id=name), [_, _, *_] as arguments, []) if name in _OF_SEVERAL:
                return self._apply(_OF_SEVERAL[name], *arguments)
        refused = ast.get_source_segment(self.text, node)
        raise ValueError(f"'{refused}' is not allowed in an expression; {_ALLOWED}")

    def _apply(self, function: Callable[..., Any], *operands: ast.expr) -> _Term:
        terms = [self._build(operand) for operand in operands]
        return lambda values: function(*[term(values) for term in terms])
