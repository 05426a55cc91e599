import os
from pathlib import Path

import pytest

from tests.support.browser import find_chromium, installed
from tests.support.site import BASE, Host, Phone


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site's folder. `QUICKDELVE_SITE` names one that was built with our `BASE`."""
    from quickdelve.pocket.building.site import build_site

    if built := os.environ.get("QUICKDELVE_SITE"):
        return Path(built)
    installed("npm")
    folder = tmp_path_factory.mktemp("site")
    build_site(folder, BASE)
    return folder


@pytest.fixture
def host(site):
    serving = Host(site)
    yield serving
    serving.stop()
    assert [path for path in serving.asked if not path.startswith(BASE)] == []


@pytest.fixture
def phone(browser, host, tmp_path):
    """It has not been to the site yet. An error in a script fails the test."""
    one = Phone(browser.browser_type, find_chromium(), tmp_path / "profile")
    yield one
    one.context.close()
    assert one.errors == []
