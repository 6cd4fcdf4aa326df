"""Turns a DataValue from the PLC into a number, or says why it is not one."""

import math

from asyncua import ua


def is_good(data: ua.DataValue) -> bool:
    return data.StatusCode is None or not data.StatusCode.value >> 30


def is_unknown(data: ua.DataValue) -> bool:
    return data.StatusCode is not None and data.StatusCode.value in (
        ua.StatusCodes.BadNodeIdUnknown,
        ua.StatusCodes.BadNodeIdInvalid,
    )


def number(data: ua.DataValue) -> float:
    value = data.to_python()
    usable = isinstance(value, int | float) and is_good(data) and math.isfinite(value)
    return float(value) if usable else math.nan


def type_name(data: ua.DataValue) -> str:
    value = data.to_python()
    return f"{data.Value.VariantType.name}{f'[{len(value)}]' if isinstance(value, list) else ''}"


def explain_invalid(data: ua.DataValue) -> str:
    """Why `number` gives NaN, and what to do."""
    if not is_good(data):
        return f"its status is {data.StatusCode.name}; check the sensor and the tag's access rights"
    if isinstance(data.to_python(), float):
        return f"its value is {data.to_python()}; check the sensor"
    return f"it holds a {type_name(data)}, not a number; choose a numeric tag"
