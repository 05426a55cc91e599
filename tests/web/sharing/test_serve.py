import json
import re
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
import segno

from quickdelve.app.play import moves
from quickdelve.app.sharing.network import address_to_share, home_addresses
from quickdelve.errors import IllegalError
from tests.support.campaigns import duel
from tests.support.sharing import WIFI, pretend_adapters


def test_the_home_network_comes_first_and_the_internet_not_at_all(monkeypatch):
    pretend_adapters(
        monkeypatch,
        lo="127.0.0.1",
        ppp0="93.184.216.34",
        usb0="169.254.3.4",
        docker0="172.17.0.1",
        eth0="10.0.0.7",
        wlan0="192.168.1.20",
    )
    assert list(home_addresses().values()) == ["wlan0", "eth0", "docker0", "usb0"]
    wishes = ("", "0.0.0.0", "10.0.0.7", "localhost")
    found = ["192.168.1.20", "192.168.1.20", "10.0.0.7", "127.0.0.1"]
    assert [address_to_share(wish) for wish in wishes] == found


@pytest.mark.parametrize(
    "useless",
    [{"eth0": "192.168.1.5"}, {"Ethernet 2": "192.168.56.1"}, {"bridge100": "192.168.64.9"}],
)
def test_the_code_carries_no_unplugged_or_virtual_adapters_address(monkeypatch, useless):
    pretend_adapters(monkeypatch, unplugged=["eth0"], **useless, wlan0="10.0.0.7")
    assert address_to_share() == "10.0.0.7"


def test_an_address_that_no_phone_can_reach_is_shared_only_if_asked_for(monkeypatch, client):
    pretend_adapters(monkeypatch, wlan0="169.254.3.4", docker0="172.17.0.1")
    with pytest.raises(IllegalError, match="no home network"):
        address_to_share()
    assert address_to_share("172.17.0.1") == "172.17.0.1"
    assert "seems to be on no home network" in client.get(f"/campaigns/{duel()}/share").text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--host", WIFI], "needs --share"),
        (["--share"], "no home network"),
        (["--share", "--host", "kitchen"], "not an IPv4 address"),
    ],
)
def test_a_share_that_cannot_start_says_why(command, options, cause):
    code, out, err = command("serve", "--no-browser", "--port", 0, *options)
    assert (code, out, cause in err) == (2, "", True)


def test_an_address_that_is_not_this_computers_is_refused():
    with pytest.raises(IllegalError, match="not an address of this computer"):
        address_to_share("192.168.1.21")


@pytest.mark.skipif(sys.platform == "win32", reason="A process cannot be sent Ctrl-C there.")
def test_serve_prints_a_code_follows_a_terminal_and_stops_quietly(scan):
    table = duel()
    arguments = f"-m quickdelve serve --no-browser --port 0 --share --host {WIFI}".split()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with ExitStack() as held:
        process = held.enter_context(subprocess.Popen([sys.executable, *arguments], **pipes))
        held.callback(process.kill)
        printed = ""
        while "more codes" not in printed:
            printed += process.stdout.readline() or pytest.fail(process.stderr.read())
        owners, players = re.findall(r"http://\S+", printed)
        assert modules_in(printed)[: len(matrix := segno.make_qr(players).matrix)] == [*matrix]

        streams = []
        for link in (owners, players):
            reply = held.enter_context(scan(link).stream("GET", f"/table/{table}/live"))
            streams.append(json.loads(line[5:]) for line in reply.iter_lines() if "data:" in line)
            before = next(streams[-1])
        moves.follow_suggestion(table, None)
        assert [next(stream)["changes"] - before["changes"] for stream in streams] == [1, 1]

        process.send_signal(signal.SIGINT)
        assert [list(stream) for stream in streams] == [[], []]
        assert (process.communicate(timeout=20), process.returncode) == (("", ""), 0)


def modules_in(printed):
    """The dark squares of a code that is drawn two rows to a line, inside a border of two."""
    lines = [line[2:-2] for line in printed.splitlines() if line.startswith("█")][1:]
    return [bytearray(sign not in lit for sign in line) for line in lines for lit in ("█▀", "█▄")]
