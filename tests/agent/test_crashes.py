"""kill -9 before each call that changes the disk, in a deploy and in a checkpoint."""

import itertools
import subprocess
import sys

from edge_agent.runtime.off_loop import OffLoop
from edge_agent.state.manager import StateManager
from facecast.config import load
from tests.support.bundles import variant
from tests.support.site import facecast, write_config

# It forks once for each point, so that the imports are paid for only once.
VICTIM = """
import asyncio, itertools, os, shutil, signal, sys
from pathlib import Path
import onnxruntime
from edge_agent.runtime.off_loop import OffLoop
from edge_agent.state.request import Request
from edge_agent.simulator.tbm import simulate
from edge_agent.state.manager import StateManager
from facecast.config import load

async def work(folder, fatal):
    manager = StateManager(load(folder / "site.yaml"), None, (), OffLoop())
    await manager.checkpointer.save()
    for sample in simulate(60).recording.samples():
        manager.agent.step(sample)
    packed, calls = (folder / "new.zip").read_bytes(), itertools.count()

    def die(event, arguments):
        if event in ("open", "os.rename", "os.remove") and str(folder) in str(arguments[0]):
            if next(calls) == fatal:
                if event == "open" and "w" in (arguments[1] or ""):
                    os.write(os.open(arguments[0], os.O_WRONLY | os.O_CREAT | os.O_TRUNC), b"torn")
                os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(die)
    await manager.change(Request("deploy", "new.zip", packed), "tester")
    await manager.checkpointer.save()

for fatal in itertools.count():
    folder = shutil.copytree(sys.argv[1], Path(sys.argv[1] + str(fatal)))
    if not os.fork():
        asyncio.run(work(folder, fatal))
        os._exit(0)
    if os.waitstatus_to_exitcode(os.wait()[1]) != -signal.SIGKILL:
        break
"""


def test_a_crash_at_any_point_leaves_the_old_model_or_the_new_and_a_whole_checkpoint(tmp_path):
    (site := tmp_path / "site").mkdir()
    config = write_config(site)
    for name in "old", "new":
        (site / f"{name}.zip").write_bytes(variant(model=name))
    assert "no agent is running" in facecast("deploy", "--config", config, site / "old.zip")
    subprocess.run([sys.executable, "-c", VICTIM, site], check=True)

    served = []
    while (folder := tmp_path / f"site{len(served)}").exists():
        manager = StateManager(load(folder / "site.yaml"), None, (), OffLoop())
        assert manager.problems == []
        served.append(manager.agent.runners["torque"].model.manifest.model)
    assert [name for name, _ in itertools.groupby(served)] == ["old", "new"]
    assert min(served.count("old"), served.count("new")) > 5
