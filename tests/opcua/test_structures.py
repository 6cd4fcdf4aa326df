"""Encodings that the soft PLC does not make, with bytes laid out by hand after OPC 10000-6."""

import struct

import pytest
from asyncua import ua

from facecast_opcua.client.structures import StructureError, _Field, _Structure, decode

ENCODING, Kind, INT = ua.NodeId(5, 2), ua.StructureType, ua.VariantType.Int32


def decoded(kind, numbers, rank=-1, encoding=ENCODING):
    optional = kind == Kind.StructureWithOptionalFields
    fields = _Field("A", INT, rank, optional), _Field("B", INT, -1, optional)
    value = ua.ExtensionObject(encoding, struct.pack(f"<{len(numbers)}i", *numbers))
    return decode(value, _Structure(ENCODING, kind, fields))


@pytest.mark.parametrize(
    ("kind", "rank", "numbers", "members"),
    [
        (Kind.StructureWithOptionalFields, -1, [0b10, 7], {"B": 7}),
        (Kind.Union, -1, [2, 7], {"B": 7}),
        (Kind.Union, -1, [0], {}),
        (Kind.Structure, 1, [-1, 7], {"A": [], "B": 7}),
        (Kind.Structure, 2, [2, 2, 3, 1, 2, 3, 4, 5, 6, 7], {"A": [[1, 2, 3], [4, 5, 6]], "B": 7}),
    ],
)
def test_optional_fields_unions_and_matrices(kind, rank, numbers, members):
    assert decoded(kind, numbers, rank) == members


@pytest.mark.parametrize(
    "arguments",
    [
        (Kind.Structure, [1]),
        (Kind.Structure, [1, 2, 3]),
        (Kind.Structure, [2**31 - 1, 1], 1),
        (Kind.Structure, [1, 2], -1, ua.NodeId(6, 2)),
        (Kind.Union, [3, 1]),
    ],
)
def test_a_value_that_does_not_match_its_type_gives_no_numbers(arguments):
    with pytest.raises(StructureError):
        decoded(*arguments)
