"""A real server on loopback and a real Chromium, for the tests that need them."""

import os
import shutil
import socket
import threading
import time
from contextlib import contextmanager

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever needs a browser is marked `browser`, and runs only with `-m browser`."""
    for item in items:
        used = {"browser", "engine", "site"} & {*item.fixturenames}
        for name in used and {"browser", *used}:
            item.add_marker(name)


def installed(*names):
    """The first of these programs on PATH. Only in CI is it a failure to have none."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        reason = f"{names[0]} is not on PATH; install it to run this test."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return found


def find_chromium():
    return installed("chromium", "chromium-browser", "chrome")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # As long as a click waits: the machine may be busy.
    found = find_chromium()
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=found, args=["--disable-gpu"])
        yield chromium
        chromium.close()


@contextmanager
def serving(port=0):
    """The app's address while it runs, on the test's own data folder."""
    import uvicorn

    from quickdelve.web.server import create_app

    listener = socket.create_server(("127.0.0.1", port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(create_app(), log_level="warning", timeout_graceful_shutdown=1)
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    while thread.is_alive() and not server.started:
        time.sleep(0.01)
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        server.should_exit = True
        thread.join()
        listener.close()


@pytest.fixture
def address(data_folder):
    with serving() as running:
        yield running


@pytest.fixture
def open_page(browser):
    """Opens pages, each in a context of its own. A console error in any fails the test."""
    contexts, errors = [], []

    def open_(width=1280, height=800, **options):
        size = {"width": width, "height": height}
        contexts.append(browser.new_context(viewport=size, reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.errors = errors
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: errors.append(line.text) if line.type == "error" else None)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert errors == []


def press(page, locator):
    """Click, and wait until the page has redrawn."""
    locator.click()
    settle(page)


def settle(page):
    page.wait_for_selector("html:not([data-busy])", state="attached")
    page.wait_for_load_state()


def assert_accessible(page):
    """No serious axe finding, and nothing to scroll sideways for."""
    from axe_playwright_python.sync_playwright import Axe

    findings = Axe().run(page).response["violations"]
    serious = [found for found in findings if found["impact"] in ("serious", "critical")]
    assert [(found["id"], found["nodes"][0]["html"]) for found in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.fixture
def client(data_folder):
    """The app without a browser."""
    from fastapi.testclient import TestClient

    from quickdelve.web.server import create_app

    with TestClient(create_app(), base_url="http://127.0.0.1", client=("127.0.0.1", 1)) as opened:
        yield opened
