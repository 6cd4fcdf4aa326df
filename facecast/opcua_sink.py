"""Carries each view to the OPC UA server, and to the PLC's advisory block if there is one."""

from collections.abc import Callable, Mapping

from edge_agent.core.errors import Refusal
from edge_agent.runtime import health
from edge_agent.runtime.live import View
from edge_agent.sinks.catalogue import Catalogue, Reading, agent_readings
from facecast.config import Config
from facecast.typed_yaml import suggestion
from facecast_opcua.server.server import Server

_OWN = {kind.name for kind in health.WARNINGS}


def require_known_outputs(config: Config, catalogue: Catalogue) -> None:
    known = [node.id for node in catalogue.nodes]
    known += [f"Warnings.{kind.name}.Active" for kind in catalogue.warnings]
    for output in config.plc.write_back.outputs if config.plc.write_back else ():
        if output not in known:
            raise Refusal(
                f"plc.write_back.outputs: no output '{output}'; {suggestion(output, known)}"
            )


class OpcUaSink:
    def __init__(
        self,
        config: Config,
        catalogue: Catalogue,
        server: Server,
        write_back: Callable[[Mapping[str, object], bool], None],
    ) -> None:
        self._catalogue, self._server, self._write_back = catalogue, server, write_back
        self._written = tuple(config.plc.write_back.outputs) if config.plc.write_back else ()
        self._health: tuple[object, ...] = ()
        self._alarms: dict[str, str | None] = {kind.name: None for kind in catalogue.warnings}
        self._first = True

    def publish(self, view: View) -> None:
        readings = self._catalogue.readings(view.frame)
        # The rest of the Agent nodes can wait for the next tick.
        urgent = view.health.state, view.health.device_health, view.health.samples_missed
        if self._written or not view.stepped or urgent != self._health:
            own = agent_readings(view.health.values(self._catalogue.language))
            readings, self._health = own | readings, urgent
        self._publish_alarms(view)
        self._server.publish(readings)
        if self._written:
            self._write(view, readings)

    def _publish_alarms(self, view: View) -> None:
        for name, shown in self._alarms.items():
            activation = view.active.get(name)
            message = self._catalogue.words(activation.message) if activation else None
            # A task's message follows the values, and an event for each would flood the operator.
            renewed = name in _OWN and message != shown
            if self._first or renewed or (message is None) != (shown is None):
                self._server.set_alarm(name, message is not None, message or "")
                self._alarms[name] = message
        self._first = False

    def _write(self, view: View, readings: dict[str, Reading]) -> None:
        for name in self._alarms:
            readings[f"Warnings.{name}.Active"] = name in view.active, "good"
        chosen = {output: readings[output] for output in self._written}
        valid = view.health.state == "Running" and all(s == "good" for _, s in chosen.values())
        self._write_back({output: value for output, (value, _) in chosen.items()}, valid)
