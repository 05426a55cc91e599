import re
import socket
import stat
import sys
from importlib import import_module
from pkgutil import iter_modules

import pytest
from fastapi.responses import PlainTextResponse
from fastapi.testclient import TestClient

from quickdelve.app.campaigns import listing
from quickdelve.app.play.screen import look
from quickdelve.web import pages
from quickdelve.web.guard import Guard
from tests.support.campaigns import start
from tests.support.sharing import WIFI

FURNITURE = {
    "GET /",
    "GET /table",
    "GET /favicon.ico",
    "GET /pictures/{picture}",
    "GET /dice/{sides}",
    "GET /dice/{sides}/{face}",
    "GET /fonts/{name}.ttf",
}
LOOKING = FURNITURE | {"GET /table/{table}", "GET /table/{table}/live", "GET /table/{table}/album"}
PICKING = LOOKING | {"GET /table/{table}/heroes", "POST /table/{table}/heroes"}


def reached(client, number):
    """The routes that are not refused, out of all that the app has, with `number` for each id."""
    modules = (
        import_module(f"{pages.__name__}.{one.name}") for one in iter_modules(pages.__path__)
    )
    asks = [(verb, r.path_format) for m in modules for r in m.router.routes for verb in r.methods]
    assert len(asks) > 70
    return {
        f"{verb} {path}"
        for verb, path in asks
        if client.request(verb, re.sub(r"{\w+}", str(number), path)).status_code != 403
    }, len(set(asks))


@pytest.fixture
def keys(client):
    client.follow_redirects = False
    client.headers["x-quickdelve"] = "1"
    return client.app.state.sharing.start("127.0.0.1", 80).keys


def test_every_route_with_each_kind_of_key(client, keys):
    table, other = start(), start()
    before = look(table), look(other)
    invitation = keys.key_for("invitation", table)
    for key, own in [
        (keys.key_for("watcher", table), LOOKING),
        (invitation, PICKING),
        (keys.sit(invitation, ["hero-1"], "a phone"), PICKING | {"POST /table/{table}"}),
        (keys.key_for("invitation"), FURNITURE),
    ]:
        client.cookies = {"quickdelve-80": key.secret}
        assert reached(client, table)[0] == own
        assert reached(client, other)[0] == FURNITURE
        assert client.get("/static/style.css").status_code == 200
    client.cookies = {}
    assert reached(client, table)[0] == set()
    for wrong in ("", invitation.secret[:-1], invitation.id):
        client.cookies = {"quickdelve-80": wrong}
        assert client.get("/static/style.css").status_code == 403
    assert (look(table), look(other)) == before


def test_the_owners_key_opens_every_route(client, keys):
    guard = Guard(PlainTextResponse("in"), client.app.state.sharing)
    cookies = {"quickdelve-80": keys.key_for("owner").secret}
    routes, count = reached(TestClient(guard, "http://127.0.0.1", cookies=cookies), 1)
    assert len(routes) == count


def test_a_key_is_traded_for_a_cookie_and_dropped_from_the_address(server, scan):
    table = start()
    arrival = scan(server.link("invitation", table)).arrival
    cookie = arrival.history[0].headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie
    assert arrival.url == f"http://{WIFI}:{server.port}/table/{table}/heroes"


def test_a_wrong_key_gets_the_way_back_in_only_on_this_computer(server, scan):
    server.share()
    here, phone = scan(server.address), scan(f"http://{WIFI}:{server.port}")
    for key in ("", "wrong", "é" * 26, "%00"):
        assert {device.get(f"/?key={key}").status_code for device in (here, phone)} == {403}
    assert "Is this your" in here.arrival.text and "Is this your" not in phone.arrival.text


def test_host_and_origin_are_checked_even_with_the_owners_key(server, scan):
    phone = scan(server.link("owner"))
    phone.headers["cookie"] = phone.arrival.request.headers["cookie"]
    for headers in ({"host": "evil.example"}, {"host": "localhost"}, {"origin": server.address}):
        assert phone.post("/new/rocket", headers=headers).status_code == 403
    assert listing.list_campaigns() == []
    assert phone.post("/new/rocket").status_code == 200


def test_the_sheet_starts_and_stops_the_extra_listener(server, scan, data_folder):
    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex((WIFI, server.port)) == 0

    root, reminders = f"/campaigns/{start()}/share", []
    server.sharing.on_new_link = reminders.append
    owner = scan(server.address + root)
    assert "no home network" in owner.arrival.text
    assert not is_listening() and not (data_folder / "sharing.json").exists()
    for _ in range(2):
        sheet = owner.post(f"{root}/start", data={"host": WIFI}).text
        assert is_listening() and scan(server.address).arrival.status_code == 403
        secret = server.link("owner").split("=")[1]
        assert secret not in sheet and secret in owner.get(f"{root}/owner").text
        assert scan(reminders.pop()).get("/backups").status_code == 200
        assert "Sharing is off" in scan(server.link("owner")).post(f"{root}/stop").text
        assert not is_listening() and scan(server.address).arrival.status_code == 200


def test_a_guests_request_that_outlasts_sharing_is_not_the_owners(server, scan):
    phone, shared = scan(server.link("watcher", start())), server.sharing.now
    server.sharing.now = None  # As it is while the listener closes.
    assert phone.get("/campaigns").status_code == 403
    server.sharing.now = shared


def test_a_port_in_use_leaves_sharing_off(server, scan):
    with socket.create_server((WIFI, server.port)):
        reply = scan(server.address).post(f"/campaigns/{start()}/share/start", data={"host": WIFI})
    assert (reply.status_code, "another port" in reply.text) == (400, True)
    assert server.sharing.now is None


def test_keys_and_seats_survive_a_restart_in_a_private_file(server, sit, data_folder, command):
    table = start()
    phone = sit(table, "hero-2")
    server.stop()
    server.start(share=True)
    assert phone.get("/").url.path == f"/table/{table}"
    if sys.platform != "win32":
        assert stat.S_IMODE((data_folder / "sharing.json").stat().st_mode) == 0o600
    export = data_folder / "export.json"
    command("export", listing.get(table).name, "--format", "json", "-o", export)
    assert phone.cookies[f"quickdelve-{server.port}"] not in export.read_text("utf-8")


@pytest.mark.parametrize("content", [b"", b"\xff{", b'[{"role": "owner", "secret": ""}]'])
def test_a_damaged_key_file_opens_nothing(client, data_folder, content):
    data_folder.mkdir()
    (data_folder / "sharing.json").write_bytes(content)
    shared = client.app.state.sharing.start("127.0.0.1", 80)
    assert client.get("/").status_code == 403
    assert client.get(shared.owners_link).status_code == 200


def test_renewing_shuts_out_every_screen_but_the_one_that_asked(server, scan, sit):
    table = start()
    links = [server.link("owner"), server.link("watcher", table), server.link("invitation", table)]
    others, owner = [sit(table, "hero-1"), *map(scan, links)], scan(links[0])
    assert "On a" not in owner.post(f"/campaigns/{table}/share/renew").text
    assert owner.get("/").status_code == 200
    assert {device.get("/").status_code for device in [*others, *map(scan, links)]} == {403}


def test_a_players_link_demotes_the_owners_phone_but_not_their_computer(server, scan):
    path = "/?" + server.link("invitation", start()).split("?")[1]
    phone, computer = scan(server.link("owner")), scan(server.share().owners_link)
    for device, status in ((phone, 403), (computer, 200)):
        device.get(path)
        assert device.get("/campaigns").status_code == status
