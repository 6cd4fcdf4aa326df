"""The live logbook. The loop only queues; a thread of its own does all the work."""

import logging
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from edge_agent.core.errors import Refusal
from edge_agent.core.recording import Recording
from edge_agent.runtime.agent import Agent
from edge_agent.runtime.live import View, wall_clock
from edge_agent.runtime.replay import replay
from edge_agent.sinks.logbook.copies import FAILURES, Copies
from edge_agent.sinks.logbook.entries import Entry
from edge_agent.sinks.logbook.file import NAMES, File
from edge_agent.sinks.logbook.observer import Observer
from edge_agent.sinks.logbook.reader import Reader
from edge_agent.sinks.logbook.settings import LogbookSettings

log = logging.getLogger(__name__)

COMMIT_S = 5.0
"""What a power cut can cost. Each commit writes about 7 KB, so this sets the wear on the disk."""

SPARE_EVERY = 60
"""Commits from one write of the spare copy to the next. Until then its rows wait in memory."""

SHORTEST_PAUSE_S = 0.5
"""Between commits, however many acknowledgements ask for one."""

MOST_QUEUED = 2000
"""Frames held in memory while the disk hangs. The oldest are dropped."""


class Logbook:
    """No method but `close` waits for the disk, and none raises because of it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._copies = folder, Copies(folder)
        self.reader = Reader(folder, self._note_damage)
        self._settings = LogbookSettings()
        self._frames: deque[tuple[int, Callable[[Observer], None]]] = deque(maxlen=MOST_QUEUED)
        self._requests: deque[tuple[int, Callable[[Observer], None]]] = deque(maxlen=MOST_QUEUED)
        self._queued = self._commits = 0
        self._observer: Observer | None = None
        self.problems: list[str] = []
        self._due, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="logbook", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def use(self, agent: Agent, settings: LogbookSettings, config: Mapping[str, str]) -> None:
        """Log this agent from now on. `config` has each key's value, to note what has changed."""
        self._settings, now = settings, wall_clock()
        self._request(lambda observer: observer.use(agent, settings.shift_starts))
        self._request(lambda observer: observer.configured(config, now))

    def publish(self, view: View) -> None:
        frame, stepped = view.frame, view.stepped
        active = {name: activation.message for name, activation in view.active.items()}
        now = frame.sample.time if stepped and frame.sample else wall_clock()
        self._queued += 1
        self._frames.append((self._queued, lambda o: o.observe(frame, active, now, stepped)))
        if len(self._frames) == MOST_QUEUED // 2:
            self._due.set()

    def acknowledge(self, name: str, user: str, comment: str) -> None:
        """Mark the newest activation of a warning."""
        now = wall_clock()
        self._request(lambda observer: observer.activations.acknowledge(name, now, user, comment))
        self._due.set()

    def add(self, entry: Entry) -> None:
        self._request(lambda observer: observer.pending.put(entry))

    def keep(self, key: str, value: Any) -> None:
        """Store a value for `reader.kept`. It must not be changed afterwards."""
        self._request(lambda observer: observer.keep(key, value))
        self._due.set()

    def close(self) -> None:
        """Write what is left, and wait for it."""
        now = wall_clock()
        self._request(lambda observer: observer.finish(now))
        self._closing.set()
        self._due.set()
        if self._thread.ident:
            self._thread.join()
        else:
            self._run()

    def _request(self, work: Callable[[Observer], None]) -> None:
        self._queued += 1
        self._requests.append((self._queued, work))

    def _note_damage(self, path: Path) -> None:
        copies = self._copies
        (copies.main if path == copies.main.path else copies.spare).damaged = True

    def _run(self) -> None:
        with closing(self._copies):
            while not self._closing.is_set():
                began = time.monotonic()
                self.commit()
                self._closing.wait(SHORTEST_PAUSE_S)
                self._due.wait(began + COMMIT_S - time.monotonic())
                self._due.clear()
            self.commit()

    def commit(self) -> None:
        """Write all that is queued. The thread calls it; without `start`, the owner does."""
        problems = []
        try:
            self._observer = self._observer or Observer(self.reader, self._copies.open())
            self._work_off(self._observer)
            self._commits += 1
            to_spare = self._commits % SPARE_EVERY == 1 or self._closing.is_set()
            self._copies.write(self._observer.take(), self._settings.cap_mb, to_spare)
        except Refusal as refusal:
            problems.append(f"no logbook is kept: {refusal}")
        except FAILURES as error:
            problems.append(f"cannot write the logbook in {self._folder}: {error}")
        except Exception as error:
            log.exception("the logbook failed")
            problems.append(f"the logbook failed ({error!r}); see the log")
        for copy in (self._copies.main, self._copies.spare):
            if copy.set_aside and copy.set_aside.exists():
                problems.append(
                    f"{copy.path.name} was damaged and has been rebuilt; check the disk, "
                    f"then delete {copy.set_aside}"
                )
        self.problems = problems

    def _work_off(self, observer: Observer) -> None:
        """In the order of queueing. Frames queue apart, so that they push out no request."""
        queues = self._frames, self._requests
        taken = [queue.popleft() for queue in queues for _ in range(len(queue))]
        for _, work in sorted(taken, key=lambda numbered: numbered[0]):
            try:
                work(observer)
            except Exception:
                log.exception("the logbook could not take an entry")


def write_recordings(
    agent: Agent,
    chunks: Iterable[Recording],
    folder: Path,
    settings: LogbookSettings | None = None,
) -> Reader:
    """Fill a new logbook, with no spare and no cap, as the agent would have over recordings."""
    folder.mkdir(parents=True, exist_ok=True)
    reader = Reader(folder)
    try:
        with closing(File(folder / NAMES[0])) as file:
            observer, now = Observer(reader, file.newest_stamp()), 0.0
            observer.use(agent, (settings or LogbookSettings()).shift_starts)
            for rows, frames in replay(agent, chunks):
                for now, frame in zip(rows.times.tolist(), frames, strict=True):
                    observer.observe(frame, frame.warnings(), now, stepped=True)
                file.write(observer.pending.take())
            for name, runner in agent.runners.items():
                if row := runner.task.finish():
                    observer.record(name, row)
            observer.finish(now)
            file.write(observer.take())
    except sqlite3.Error as error:
        raise Refusal(f"cannot write a logbook in {folder}: {error}") from None
    return reader
