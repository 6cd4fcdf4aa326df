import csv
import signal

from facecast.config import load
from tests.support.scada import scada
from tests.support.site import facecast, running, until, write_config


async def test_a_trained_bundle_serves_live_what_replay_writes(data, tmp_path):
    path = write_config(tmp_path, "examples/hard-rock.yaml")
    site, model, out = ("--config", path), tmp_path / "torque.zip", tmp_path / "replay.csv"
    cycle = min((data / "hard-rock/test").iterdir(), key=lambda file: file.stat().st_size)
    printed = facecast(
        "train", "torque", *site, "--out", model, "--epochs", 2, data / "hard-rock/train"
    )
    assert "persistence" in printed.splitlines()[-1]
    facecast("replay", *site, "--bundle", model, "--out", out, cycle)
    with out.open() as file:
        rows = [row for row in csv.DictReader(file) if row["torque_h1"]]
    replayed = [[float(row[f"torque_h{step}"]) for step in range(1, 11)] for row in rows]

    with running("run", *site, "--bundle", model) as agent:
        async with scada(load(path).server.endpoint) as client:
            assert await client.read("Torque.Valid") == (False, "Good")
            await client.watch("Torque.Forecast")

            def live():
                changes = client.changes["Torque.Forecast"]
                fresh = [
                    c
                    for c in changes
                    if c.Value.Value and "NoCommunication" not in c.StatusCode.name
                ]
                return [change.Value.Value for change in fresh]

            with running("plc", *site, "--wait", "--speed", 200, cycle) as plc:
                await until(lambda: plc.poll() is not None, 120)
            await until(lambda: len(live()) >= len(replayed))
            assert live() == replayed and len(replayed) > 1000
            await client.shows("Agent.State", "NoInput")
            assert (await client.read("Torque.Forecast.H1"))[1] != "Good"
        agent.send_signal(signal.SIGTERM)
        assert agent.wait(20) == 0
