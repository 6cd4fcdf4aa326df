"""A PLC that plays a simulated drive, with a SCADA client's notes of when each row was answered."""

import time

from asyncua import Server, ua

from tests.opcua.rig import rows

FORECASTS = [f"Torque.Forecast.H{n}" for n in range(1, 11)]
BLOCK = {output: f"H{n}" for n, output in enumerate(FORECASTS, 1)} | {"Torque.Sample": "Sample"}
BLOCK_TAGS = [f"Advisory.{member}" for member in BLOCK.values()]

DRIVE_S, IDLE_ROWS = 1500, 300
"""The cutterhead is turning after the idle rows."""


class Plant:
    """A stock asyncua server, which favours neither side."""

    def __init__(self, config):
        self.config, self.server, self.tags = config, Server(), {}
        self.written, self.seen, self.counter = {}, {}, 0
        self._rows = rows(config, "tbm", DRIVE_S)
        for _ in range(IDLE_ROWS):
            next(self._rows)

    async def build(self):
        await self.server.init()
        self.server.set_endpoint(self.config.plc.endpoint)
        self.server.set_security_policy([ua.SecurityPolicyType.NoSecurity])
        index = await self.server.register_namespace(self.config.plc.namespace)
        first = dict.fromkeys([*self.config.tags.values(), *BLOCK_TAGS], 0.0)
        first[self.config.plc.counter] = ua.Variant.uint32(0)
        first |= {"Advisory.Valid": False, "Advisory.Sequence": 0, "Advisory.Heartbeat": 0}
        for name, value in first.items():
            node = ua.NodeId(name, index)
            self.tags[name] = await self.server.nodes.objects.add_variable(node, name, value)
            await self.tags[name].set_writable()

    def ids(self, names):
        return [self.tags[name].nodeid.to_string() for name in names]

    async def write_row(self):
        for name, value in next(self._rows).items():
            await self.tags[self.config.tags[name]].write_value(float(value))
        self.counter += 1
        self.written[self.counter] = time.perf_counter()
        await self.tags[self.config.plc.counter].write_value(ua.Variant.uint32(self.counter))

    def datachange_notification(self, node, value, _):
        if value and node.nodeid.Identifier.endswith("Sample"):
            self.seen.setdefault(int(value), time.perf_counter())

    def delays_ms(self, count):
        """Of those of the last `count` rows that were answered."""
        last = range(self.counter - count + 1, self.counter + 1)
        return [1000 * (self.seen[row] - self.written[row]) for row in last if row in self.seen]
