"""The rows that are still to be written."""

import math
import time
import zlib

import msgspec

from edge_agent.sinks.logbook.entries import Entry
from edge_agent.sinks.logbook.file import Batch, Row


class Pending:
    def __init__(self, newest_stamp: int) -> None:
        # Counting on from the clock keeps ids apart even if both files have lost their newest rows.
        self._stamp = max(newest_stamp, time.time_ns() // 1000)
        self.rows: Batch = {}
        self._entries: dict[int, Entry] = {}

    def stamp(self) -> int:
        self._stamp += 1
        return self._stamp

    def put(self, entry: Entry) -> None:
        """Write a new or changed entry, as it will be when the batch is taken."""
        entry.id = entry.id or self.stamp()
        self._entries[entry.id] = entry

    def keep(self, table: str, key: str, body: bytes) -> None:
        row = Row(zlib.crc32(key.encode()), self.stamp(), key, 0, 0, None, None, 0, body)
        self.rows[table, row.id] = row

    def take(self) -> Batch:
        batch = self.rows | {(e.table, e.id): self._row(e) for e in self._entries.values()}
        self.rows, self._entries = {}, {}
        return batch

    def _row(self, entry: Entry) -> Row:
        # An open entry's columns stay as they are, so that only its body is written again.
        end = math.inf if entry.open else max(entry.start, entry.end)
        places = [entry.chainage] if entry.open else [entry.chainage, entry.end_chainage]
        known = [place for place in places if math.isfinite(place)]
        low, high = min(known, default=None), max(known, default=None)
        body = msgspec.msgpack.encode(entry)
        return Row(entry.id, self.stamp(), entry.name, entry.start, end, low, high, 0, body)
