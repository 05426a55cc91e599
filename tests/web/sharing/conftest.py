import httpx2
import pytest

from tests.support.sharing import pretend_adapters, running


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """No test learns of a real address, so none can listen on one."""
    pretend_adapters(monkeypatch, lo="127.0.0.1")


@pytest.fixture
def server(data_folder):
    with running() as started:
        yield started


@pytest.fixture
def scan():
    """Opens a link on a new device, and returns the device with its cookies."""
    devices = []

    def scan_(link, **options):
        base = httpx2.URL(link).copy_with(path="/", query=None)
        options |= {"follow_redirects": True, "trust_env": False, "verify": False}
        devices.append(httpx2.Client(base_url=base, **options))
        devices[-1].arrival = devices[-1].get(link)
        return devices[-1]

    yield scan_
    for device in devices:
        device.close()


@pytest.fixture
def sit(server, scan):
    def sit_(table, *heroes):
        phone = scan(server.link("invitation", table))
        for hero in heroes:
            phone.post(f"/table/{table}/heroes", data={"hero": hero}).raise_for_status()
        return phone

    return sit_
