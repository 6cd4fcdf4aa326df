"""Edits to a binary DataValue that spare decoding it.

Here one is always a mask byte, a value, a status, and the timestamps that its mask names.
"""

from dataclasses import replace

from asyncua import ua
from asyncua.ua.ua_binary import struct_to_binary

from facecast_opcua.stack.variable import ticks_now

_SOURCE, _SERVER = 0x04, 0x08
"""The mask's bits for the two timestamps, which end a DataValue in this order."""

_OVERFLOW = 0x0480
"""A status code's Overflow bit, and the bit that gives it that meaning (OPC 10000-4, 7.38.1)."""

_Stamps = ua.TimestampsToReturn
WITH_SOURCE, WITH_SERVER = (_Stamps.Source, _Stamps.Both), (_Stamps.Server, _Stamps.Both)


def encode(data: ua.DataValue) -> bytes:
    return bytes(struct_to_binary(replace(data, StatusCode=data.StatusCode or ua.StatusCode())))


def stamped_now(encoded: bytes) -> bytes:
    """With the present as its server timestamp, if it has one."""
    return encoded[:-8] + ticks_now().to_bytes(8, "little") if encoded[0] & _SERVER else encoded


def with_timestamps(encoded: bytes, wanted: ua.TimestampsToReturn) -> bytes:
    mask, rest, server = encoded[0], encoded[1:], b""
    if mask & _SERVER:
        rest, server = rest[:-8], rest[-8:]
    if wanted not in WITH_SERVER:
        mask, server = mask & ~_SERVER, b""
    if mask & _SOURCE and wanted not in WITH_SOURCE:
        mask, rest = mask & ~_SOURCE, rest[:-8]
    return bytes([mask]) + rest + server


def with_overflow(encoded: bytes) -> bytes:
    end = len(encoded) - 8 * (encoded[0] & (_SOURCE | _SERVER)).bit_count()
    status = int.from_bytes(encoded[end - 4 : end], "little") | _OVERFLOW
    return encoded[: end - 4] + status.to_bytes(4, "little") + encoded[end:]
