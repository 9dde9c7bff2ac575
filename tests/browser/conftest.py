import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import PHONE, launch_options
from tests.support.pending_back import wait_for_back_before_navigating
from tests.support.server import SiteServer
from tests.support.taps import space_out_taps
from tests.support.warm_engine import WarmEngine

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(**launch_options(playwright))


@pytest.fixture(scope="session")
def long_lived_browser(playwright):
    """For a page that asks the engine so much that optimising it pays."""
    return playwright.chromium.launch(**launch_options(playwright, is_long_lived=True))


@pytest.fixture
def server(site):
    running = SiteServer(site)
    yield running
    running.close()


@pytest.fixture(scope="session")
def warm_engine_for(long_lived_browser):
    """Gives the running engine of a built site, and starts it the first time."""
    engines = {}

    def running(site):
        if site not in engines:
            engines[site] = WarmEngine(long_lived_browser, site)
        return engines[site]

    yield running
    for engine in engines.values():
        engine.close()


@pytest.fixture
def faults():
    """Console errors and requests to other hosts. A test that expects some clears them."""
    return []


@pytest.fixture
def open_page(request, browser, site, server, faults, warm_engine_for):
    """Opens a page in a new, empty profile: a phone's, unless told otherwise.

    The page starts an engine and a service worker. In a test marked `warm_engine` it starts neither, since
    the service worker would download the engine just to keep it.
    """
    contexts = []
    marks = {mark.name for mark in request.node.iter_markers()}
    is_warm = "warm_engine" in marks and "cold_engine" not in marks

    def opened(**options):
        usual = PHONE | {"service_workers": "block" if is_warm else "allow"}
        context = browser.new_context(base_url=server.url, **(usual | options))
        contexts.append(context)
        wait_for_back_before_navigating(context)
        space_out_taps(context)
        if is_warm:
            engine = warm_engine_for(site)
            engine.faults = faults
            engine.serve(context)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on(
            "request",
            lambda sent: sent.url.startswith((server.url, "blob:", "data:")) or faults.append(sent.url),
        )
        return context.new_page()

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()
