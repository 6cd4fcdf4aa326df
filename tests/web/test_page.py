"""The operator's page in headless Chromium, against running agents."""

import os
import re
import signal
import subprocess
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from prometheus_client.parser import text_string_to_metric_families

from facecast.config import load
from tests.support.needs import program
from tests.support.site import facecast, running, wait_for, write_config

MARKUP = "<img src=x onerror=alert(1)> & <b>Co</b>"
NUMBER = re.compile(r"^-?\d")
PANEL, PHONE = {"width": 1024, "height": 768}, {"width": 390, "height": 844}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
expect.set_options(timeout=60_000)


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=QUIET)
        page, errors, hosts = browser.new_page(viewport=PANEL), [], set()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
        yield page
        browser.close()
        assert errors == [] and len(hosts) == 1


def fetch(url, **options):
    try:
        with urllib.request.urlopen(urllib.request.Request(url, **options)) as response:
            return response.status, response.read().decode()
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode()
    except OSError:
        return None


@contextmanager
def serving(path, *command):
    url = f"http://127.0.0.1:{load(path).page.port}"
    with running(*command, "--config", path, stdout=subprocess.PIPE) as process:
        wait_for(lambda: fetch(url))
        yield process, url


def photograph(page, name):
    """Set FACECAST_SCREENSHOTS to a folder to keep what the tests saw."""
    if folder := os.environ.get("FACECAST_SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"), full_page=True)


def fits(page):
    return page.evaluate(
        """document.documentElement.scrollWidth <= innerWidth &&
        [...document.querySelectorAll('.panel, .list, #warnings:has(.high, .low)')]
            .every(p => p.scrollHeight <= p.clientHeight + 1)"""
    )


def test_the_tbm_demo_in_both_languages_and_themes_on_a_panel_and_a_phone(page, tmp_path):
    with serving(write_config(tmp_path), "demo", "--speed", 300) as (demo, url):
        page.goto(url)
        expect(page.locator(".cycle .figure b")).to_have_text([NUMBER] * 4)
        expect(page.locator(".cycle .phase")).to_have_text("Stable")
        expect(page.locator(".torque .status")).to_have_text("Valid")
        photograph(page, "tbm")
        expect(page.locator(".torque .figure b")).to_have_text([NUMBER] * 3)
        for part in ".band", ".limit", ".forecast", ".earlier", ".measured":
            expect(page.locator(f".drawing {part}").first).to_be_attached()
        expect(page.locator("#banner")).to_be_hidden()
        assert fits(page)
        page.click("#language")
        page.click("#theme")
        page.reload()
        expect(page.locator(".torque h2")).to_have_text("刀盘扭矩")
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        photograph(page, "tbm-dark-zh")
        page.set_viewport_size(PHONE)
        page.reload()
        expect(page.locator(".torque .status")).to_have_text("有效")
        photograph(page, "tbm-phone")
        assert fits(page)
        demo.terminate()
        assert re.search(r"actual +\d+, forecast 5 s before +\d+", demo.stdout.read())
        expect(page.locator("#banner")).to_contain_text("失去联系")


def test_the_shearer_demo_and_an_agent_that_hangs_and_then_dies(page, tmp_path):
    path = write_config(tmp_path, "examples/shearer.yaml")
    with serving(path, "demo", "--machine", "shearer", "--speed", 10) as (demo, url):
        page.goto(url)
        stresses = page.locator("td:nth-child(2)")
        expect(stresses).to_have_text([NUMBER] * 7)
        expect(page.locator("circle.conductor")).to_have_count(7)
        expect(page.locator(".cable .status")).to_have_text("Valid")
        expect(page.locator("td:nth-child(4)").last).not_to_have_text("0.000")
        photograph(page, "shearer")
        assert fits(page)
        demo.send_signal(signal.SIGSTOP)
        expect(page.locator("#banner")).to_contain_text("NO CONTACT")
        expect(stresses).to_have_text(["—"] * 7)
        demo.send_signal(signal.SIGCONT)
        expect(stresses).to_have_text([NUMBER] * 7)
        demo.terminate()
        expect(page.locator("#banner")).to_contain_text("NO CONTACT")
        photograph(page, "dead-agent")


def test_a_dead_plc_blanks_every_number_and_keeps_the_alarm(page, tmp_path):
    changes = {"tasks": {"torque": {"limit": 100}}, "machine": {"name": MARKUP}}
    path, drive = write_config(tmp_path, **changes), tmp_path / "drive.csv"
    facecast("simulate", "--seconds", 2000, "--out", drive)
    with running("plc", "--config", path, "--wait", "--speed", 60, drive) as plc:
        # Only the agent's config has this tag, so its name comes back in a problem.
        (own := tmp_path / "agent").mkdir()
        changes["signals"] = {"extra": {"unit": "m", "node": MARKUP}}
        path = write_config(own, plc={"endpoint": load(path).plc.endpoint}, **changes)
        with serving(path, "run") as (_, url):

            def metrics():
                families = text_string_to_metric_families(fetch(f"{url}/metrics")[1])
                return {
                    next(iter(s.labels.values()), s.name): s.value
                    for f in families
                    for s in f.samples
                }

            page.goto(url)
            expect(page.locator(".torque .status")).to_have_text("Valid")
            expect(page.locator("#warnings")).to_contain_text(MARKUP)
            expect(page.locator("h1")).to_have_text(MARKUP)
            assert page.locator("img, h1 b, #warnings p b b").count() == 0
            photograph(page, "overload")
            assert fetch(f"{url}/healthz") == (200, "ok\n")
            assert metrics()["Torque.Forecast.H1"] > 100 and metrics()["Overload"] == 1
            assert fetch(url, headers={"Host": "elsewhere.example"})[0] == 403
            assert fetch(url, data=b"x")[0] == 501
            assert fetch(f"{url}/../settings.py")[0] == 404

            plc.kill()
            expect(page.locator("#banner")).to_contain_text("NO DATA FROM THE PLC")
            expect(page.locator(".figure b")).to_have_text(["—"] * 7)
            expect(page.locator(".drawing polyline")).to_have_count(0)
            expect(page.locator("#warnings .high b")).to_contain_text(["Overload", "No input"])
            photograph(page, "dead-plc")
            assert fits(page)
            assert fetch(f"{url}/healthz")[0] == 503
            assert "Torque.Forecast.H1" not in metrics() and metrics()["Torque.Valid"] == 0
