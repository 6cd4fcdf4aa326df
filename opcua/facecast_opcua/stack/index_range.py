"""IndexRange, by which a client asks for a part of an array or a string (OPC 10000-4, 7.27)."""

import re
from dataclasses import replace

from asyncua import ua

_DIMENSION = re.compile(r"([0-9]{1,10})(?::([0-9]{1,10}))?")
_NO_DATA = ua.StatusCodes.BadIndexRangeNoData

IndexRange = list[slice]
"""A slice for each dimension. An empty list stands for the whole value."""


def parse(text: str | None) -> IndexRange:
    slices = []
    for dimension in text.split(",") if text else ():
        match = _DIMENSION.fullmatch(dimension)
        if not match or (match[2] and int(match[1]) >= int(match[2])):
            raise ua.UaStatusCodeError(ua.StatusCodes.BadIndexRangeInvalid)
        slices.append(slice(int(match[1]), int(match[2] or match[1]) + 1))
    return slices


def part_of(whole: ua.Variant, slices: IndexRange) -> ua.Variant | None:
    """None where the range holds nothing. No value here has more than one dimension."""
    if not slices:
        return whole
    if len(slices) > 1 or not isinstance(whole.Value, list | str | bytes):
        return None
    part = whole.Value[slices[0]]
    return ua.Variant(part, whole.VariantType) if part else None


def apply(data: ua.DataValue, slices: IndexRange) -> ua.DataValue:
    if not slices or (data.StatusCode and data.StatusCode.is_bad()):
        return data
    if (part := part_of(data.Value, slices)) is None:
        return replace(data, Value=ua.Variant(), StatusCode=ua.StatusCode(_NO_DATA))
    return replace(data, Value=part)
