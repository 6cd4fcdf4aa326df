"""Where the agent's views go: the OPC UA server, the page, the logbook and the recorder."""

import asyncio
import logging
from collections.abc import Callable, Mapping

from edge_agent.core.outputs import Text
from edge_agent.runtime.agent import Agent
from edge_agent.runtime.live import Sink, View
from edge_agent.runtime.off_loop import OffLoop
from edge_agent.sinks.catalogue import Catalogue
from edge_agent.sinks.logbook.writer import Logbook
from edge_agent.sinks.recording_sink import RecordingSink
from edge_agent.web.page_state import PageState
from edge_agent.web.server import PageServer
from facecast.config import Config
from facecast.opcua_sink import OpcUaSink, require_known_outputs
from facecast_opcua.server.server import Server

log = logging.getLogger(__name__)


class SinkSet:
    def __init__(
        self, off_loop: OffLoop, write_back: Callable[[Mapping[str, object], bool], None]
    ) -> None:
        self._off_loop, self._write_back = off_loop, write_back
        self.server: Server | None = None
        self.page: PageServer | None = None
        self.logbook: Logbook | None = None
        self._recording: RecordingSink | None = None
        self._served: object = None
        self._page_address: object = None
        self._recorded: object = None

    @property
    def problems(self) -> list[Text | str]:
        found: list[Text | str] = [*self.server.problems] if self.server else []
        if self.logbook:
            found += self.logbook.problems
        if self._recording and self._recording.recorder.problem:
            found.append(self._recording.recorder.problem)
        return found

    async def open(self, config: Config, agent: Agent, view: View) -> list[Sink]:
        """Serve `config`. An outlet whose settings have not changed goes on without a break."""
        catalogue = Catalogue(agent, config.page.language)
        require_known_outputs(config, catalogue)
        if not config.logbook.enabled:
            await self._close_logbook()
        elif self.logbook is None:
            self.logbook = Logbook(config.logbook_folder)
            self.logbook.start()

        served = config.server, catalogue.nodes, catalogue.warnings
        if self.server is None or served != self._served:
            await self._close_server()
            server = Server(config.server, catalogue.nodes, catalogue.warnings, config.pki)
            await server.start()
            self.server, self._served = server, served
            log.info("serving OPC UA on %s", config.server.endpoint)
        sinks: list[Sink] = [OpcUaSink(config, catalogue, self.server, self._write_back)]
        if self.logbook:
            sinks.append(self.logbook.sink(agent, config.logbook, config.logged_keys()))

        address = config.page.enabled, config.page.host, config.page.port
        if address != self._page_address:
            self._close_page()
        if config.page.enabled:
            reader = self.logbook.reader if self.logbook else None
            page_state = PageState(agent, catalogue, config.page.language, view, reader)
            sinks.append(page_state)
            if self.page is None:
                self.page, self._page_address = PageServer(config.page, page_state), address
                log.info("serving the page on %s", self.page.url)
            self.page.page_state = page_state

        recorded = config.recorder, config.signals, config.period_s, served[1:]
        if recorded != self._recorded:
            await self._close_recorder()
            if config.recorder.enabled:
                self._recording = RecordingSink(agent, config.recorder)
                log.info("%s", self._recording.recorder.statement)
            self._recorded = recorded
        return [*sinks, *filter(None, [self._recording])]

    async def close(self) -> None:
        self._close_page()
        await asyncio.gather(self._close_logbook(), self._close_server(), self._close_recorder())

    async def _close_logbook(self) -> None:
        logbook, self.logbook = self.logbook, None
        if logbook:
            await asyncio.to_thread(logbook.close)

    async def _close_server(self) -> None:
        server, self.server = self.server, None
        if server:
            await server.stop()

    def _close_page(self) -> None:
        page, self.page = self.page, None
        if page:
            page.close()

    async def _close_recorder(self) -> None:
        recording, self._recording = self._recording, None
        if recording:
            await self._off_loop(recording.recorder.close)
