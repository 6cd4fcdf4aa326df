"""Latency, loss, memory, CPU and start time of Facecast and of Node-RED, in one run.

python -m benchmarks.node_red [--scratch DIR] [--seconds N]

The PLC is a stock asyncua server, which favours neither. Its writes are jittered, or the timers
would lock in phase. Facecast runs config.yaml as it is, with its page and recorder on.
"""

import argparse
import asyncio
import logging
import random
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
from asyncua import Server, ua

from benchmarks.node_red import peer
from facecast.config import load
from tests.opcua.rig import rows
from tests.support.scada import scada
from tests.support.site import FACECAST, edit_config, until, write_config

CLIENT_MS = 5
FORECASTS = [f"Torque.Forecast.H{n}" for n in range(1, 11)]
BLOCK = {output: f"H{n}" for n, output in enumerate(FORECASTS, 1)} | {"Torque.Sample": "Sample"}
WARM_UP_ROWS = 400


class Plant:
    """The PLC, and the SCADA client's notes of when it saw the answer to each row."""

    def __init__(self, config):
        self.config, self.server, self.tags = config, Server(), {}
        self.written, self.seen, self.counter = {}, {}, 0
        self._rows, self._chance = rows(config, "tbm", 1_500), random.Random(0)
        for _ in range(300):  # The cutterhead is turning by then.
            next(self._rows)

    async def build(self):
        await self.server.init()
        self.server.set_endpoint(self.config.plc.endpoint)
        self.server.set_security_policy([ua.SecurityPolicyType.NoSecurity])
        index = await self.server.register_namespace(self.config.plc.namespace)
        first = dict.fromkeys(self.config.tags.values(), 0.0)
        first[self.config.plc.counter] = ua.Variant.uint32(0)
        first |= {f"Advisory.{member}": 0.0 for member in BLOCK.values()}
        first |= {"Advisory.Valid": False, "Advisory.Sequence": 0, "Advisory.Heartbeat": 0}
        for name, value in first.items():
            node = ua.NodeId(name, index)
            self.tags[name] = await self.server.nodes.objects.add_variable(node, name, value)
            await self.tags[name].set_writable()

    async def play(self, count, hertz):
        """Gives the counter values that it wrote."""
        start, due = self.counter, time.perf_counter()
        for _ in range(count):
            due += 1 / hertz
            await asyncio.sleep(due + self._chance.uniform(-0.3, 0.3) / hertz - time.perf_counter())
            for name, value in next(self._rows).items():
                await self.tags[self.config.tags[name]].write_value(float(value))
            self.counter += 1
            self.written[self.counter] = time.perf_counter()
            await self.tags[self.config.plc.counter].write_value(ua.Variant.uint32(self.counter))
        return range(start + 1, self.counter + 1)

    def datachange_notification(self, node, value, _):
        if value and node.nodeid.Identifier.endswith("Sample"):
            self.seen.setdefault(int(value), time.perf_counter())


async def measure(plant, name, command, environment, own_server, rates, seconds):
    plant.seen.clear()
    started, first = time.perf_counter(), plant.counter
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = psutil.Popen(list(map(str, command)), env=environment, **quiet)
    playing = asyncio.create_task(plant.play(10_000, 20))
    endpoint = (plant.config.server if own_server else plant.config.plc).endpoint
    names = BLOCK if own_server else [f"Advisory.{member}" for member in BLOCK.values()]
    try:
        async with scada(endpoint) as client:
            subscription = await client.client.create_subscription(CLIENT_MS, plant)
            await subscription.subscribe_data_change([*map(client.node, names)], queuesize=100)
            await until(lambda: max(plant.seen, default=0) > first)
            start_s = min(at for row, at in plant.seen.items() if row > first) - started
            playing.cancel()
            await plant.play(WARM_UP_ROWS, 50)
            for hertz in rates:
                await asyncio.sleep(0.5)
                cpu, began = sum(process.cpu_times()[:2]), time.perf_counter()
                counters = await plant.play(seconds * hertz // (3 if hertz > 10 else 1), hertz)
                share = (sum(process.cpu_times()[:2]) - cpu) / (time.perf_counter() - began)
                await asyncio.sleep(0.5)
                delays = [plant.seen[n] - plant.written[n] for n in counters if n in plant.seen]
                p50, p99 = 1e3 * np.percentile(delays, [50, 99])
                print(
                    f"{name:22}{hertz:4}{p50:8.1f}{p99:8.1f}{len(counters) - len(delays):6}"
                    f"/{len(counters):<5}{process.memory_info().rss / 2**20:6.0f}"
                    f"{100 * share:7.2f}{start_s:9.1f}",
                    flush=True,
                )
    finally:
        playing.cancel()
        process.terminate()
        await asyncio.to_thread(process.wait)


async def compare(path, folder, seconds):
    config = load(path)
    plant = Plant(config)
    await plant.build()
    ids = {name: node.nodeid.to_string() for name, node in plant.tags.items()}
    flow = peer.prepare(
        folder,
        config.plc.endpoint,
        [ids[node] for node in config.tags.values()],
        ids[config.plc.counter],
        [ids[f"Advisory.{member}"] for member in BLOCK.values()],
    )
    agent = [FACECAST, "run", "--config", path], None
    print(f"{'':22}{'Hz':>4}{'p50 ms':>8}{'p99 ms':>8}{'lost':>6}{'MiB':>12}{'CPU %':>7}  start s")
    async with plant.server:
        await measure(plant, "Node-RED, write-back", *flow, False, (1, 10), seconds)
        await measure(plant, "Facecast, own server", *agent, True, (1, 10, 100), seconds)
        edit_config(path, plc={"write_back": {"block": "Advisory", "outputs": BLOCK}})
        await measure(plant, "Facecast, write-back", *agent, False, (10,), seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scratch", type=Path, help="keeps Node-RED's install between runs")
    parser.add_argument("--seconds", type=int, default=30, help="at each rate (default: 30)")
    args = parser.parse_args()
    logging.getLogger("asyncua").setLevel(logging.CRITICAL)
    with tempfile.TemporaryDirectory() as scratch:
        folder = (args.scratch or Path(scratch, "node-red")).absolute()
        peer.install(folder)
        # Under one namespace, the same client reads either server.
        path = write_config(scratch, plc={"namespace": "urn:facecast"})
        asyncio.run(compare(path, folder, args.seconds))


main()
