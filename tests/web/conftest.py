import math

import pytest
from playwright.sync_api import sync_playwright

from edge_agent.web import page_state
from edge_agent.web.server import PageServer
from edge_agent.web.settings import PageSettings
from tests.support.needs import program
from tests.web import scenes
from tests.web.browser import PANEL, PHONE, QUIET


@pytest.fixture(scope="module")
def tab():
    """One for a whole file. Playwright holds the thread's event loop, so it cannot live longer."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=QUIET)
        yield browser.new_page()
        browser.close()


@pytest.fixture
def page(tab):
    """The tab as a panel. It must raise no error, and load nothing from elsewhere."""
    errors, hosts = [], set()
    listeners = {
        "pageerror": lambda error: errors.append(error),
        "request": lambda request: hosts.add(request.url.split("/")[2]),
    }
    tab.set_viewport_size(PANEL)
    for event, listener in listeners.items():
        tab.on(event, listener)
    yield tab
    if tab.url.startswith("http"):
        tab.evaluate("localStorage.clear()")
    tab.goto("about:blank")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert errors == [] and len(hosts) == 1


@pytest.fixture
def server(monkeypatch):
    """A scene stands still, which must not count as a hung agent."""
    monkeypatch.setattr(page_state, "HUNG_S", math.inf)
    server = PageServer(PageSettings(port=0), scenes.shearer().page_state())
    yield server
    server.close()


class Screen:
    """The real server and page, showing scenes in one size and language."""

    def __init__(self, page, server, language):
        self.page, self.server, self.language = page, server, language

    def show(self, scene, query="", **options):
        self.server.page_state = scene.page_state(**options)
        self.page.goto(f"{self.server.url}/?language={self.language}{query}")
        self.page.wait_for_selector(".panel")
        return self.page

    def words(self, en, zh):
        return zh if self.language == "zh" else en


@pytest.fixture
def panel(page, server):
    return Screen(page, server, "en")


@pytest.fixture(params=["panel-en", "panel-zh", "phone-en", "phone-zh"])
def screen(request, page, server):
    size, language = request.param.split("-")
    page.set_viewport_size(PANEL if size == "panel" else PHONE)
    return Screen(page, server, language)
