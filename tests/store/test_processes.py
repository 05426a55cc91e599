"""Real processes: killed, side by side, and holding a file that is set aside."""

import os
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from quickdelve.app.campaigns import backups, listing
from quickdelve.app.journal import chapters, writing
from quickdelve.app.play.screen import look
from quickdelve.errors import StoreError
from tests.support.campaigns import duel, start
from tests.support.saves import child, closed_store, notes, run_sql

TERMINAL = "import sys; from quickdelve.cli.main import run; run(['play', *sys.argv[1:]])"

# It forks each player, so that one start of Python pays for many kills.
PLAYERS = """
import os, sys
from quickdelve.app.campaigns import listing as campaigns
from quickdelve.app.journal import writing
from quickdelve.app.lab import danger
from quickdelve.app.campaigns.open_campaign import database
from tests.support.saves import step

step(1)
database().backups.settle()
database().close()
for life in sys.stdin:
    if os.fork() == 0:
        print(os.getpid())
        while True:
            step(1)
            print("move", cursor := campaigns.get(1).cursor)
            writing.add_note(1, note := f"{life.strip()}/{cursor}")
            print("note", note)
            if cursor % 3 == 0:
                database().backups.settle()
    os.wait()
    print("\\ndead")
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It needs fork.")
def test_a_process_killed_at_any_moment_loses_nothing_that_it_showed(data_folder):
    id, random, written = start(), Random(8), set()
    with child(PLAYERS) as players:
        for life in range(15):
            closed_store()
            print(life, file=players.stdin, flush=True)
            player = int(players.stdout.readline())
            shown = [players.stdout.readline() for _ in range(random.randrange(4))]
            time.sleep(random.uniform(0, 0.03))
            os.kill(player, signal.SIGKILL)
            shown = "".join([*shown, *iter(players.stdout.readline, "dead\n")])
            written |= {*re.findall(r"note (\d+/\d+)\n", shown)}
            moves = [*map(int, re.findall(r"move (\d+)\n", shown))]
            assert look(id).campaign.cursor >= max(moves, default=1)
            assert written <= {found.text for found in chapters.search(id, "/")}
        players.stdin.close()
    assert len(written) >= 3
    backups.make()  # It refuses a store with any bad page.
    assert None not in [backup.campaigns for backup in backups.list_backups()]
    assert not (data_folder / "damaged").exists()


def test_the_terminal_killed_after_it_showed_a_move_has_saved_it():
    id = duel()
    with child(TERMINAL, "--campaign", listing.get(id).name) as terminal:
        print("n Last words\nu\n?", file=terminal.stdin, flush=True)
        next(line for line in terminal.stdout if "nothing more to undo" in line)
        terminal.kill()
    assert notes(id) == ["Last words"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals.")
@pytest.mark.parametrize(("words", "name"), [("serve", "SIGHUP"), ("play", "SIGTERM")])
def test_closing_the_window_makes_the_exit_backup(words, name):
    import httpx2

    words = ["serve", "--no-browser", "--port", "0"] if words == "serve" else ["play"]
    with child("from quickdelve.cli.main import run; run()", *words) as running:
        if address := re.search(r"http\S+/", running.stdout.readline()):
            httpx2.post(f"{address[0]}new/rocket", trust_env=False, timeout=60)
        running.send_signal(getattr(signal, name))
        running.wait(60)
    assert [len(backup.campaigns) for backup in backups.list_backups()] == [1]


def test_two_tabs_and_a_terminal_never_overwrite_each_other(client):
    id = start(rooms=12, difficulty="gentle")
    address, began = f"/campaigns/{id}", listing.get(id)

    def tab(name):
        made = []
        for number in range(8):
            assert client.post(f"{address}/note", data={"note": f"{name} {number}"}).is_success
            screen = look(id)
            move = {"option": screen.suggested.option.key} if screen.suggested else {"do": "next"}
            answer = client.post(address, data={"revision": screen.campaign.revision, **move})
            assert answer.status_code in (200, 409)
            made += [screen.campaign.revision] * answer.is_success
        return made

    with child(TERMINAL, "--campaign", began.name) as terminal, ThreadPoolExecutor() as pool:
        terminal.stdout.readline()
        tabs = [pool.submit(tab, name) for name in ("left", "right")]
        out, _ = terminal.communicate("".join(f"n terminal {number}\n\n" for number in range(8)))
        from_tabs = [revision for one in tabs for revision in one.result()]
    from_terminal = 8 - " ".join(out.split()).count("had already moved on")
    assert len({*from_tabs}) == len(from_tabs)
    assert listing.get(id).cursor == began.cursor + len(from_tabs) + from_terminal
    written = [e.text for told in chapters.read_all(id) for e in told.entries if e.kind == "note"]
    assert sorted(written) == [f"{w} {n}" for w in ("left", "right", "terminal") for n in range(8)]


NOTE_TAKER = """
import sys
from quickdelve.app.journal import writing

for line in sys.stdin:
    writing.add_note(1, line)
    print("saved")
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows moves no file that another process has open.")
def test_a_process_that_holds_the_file_follows_a_rescue_and_a_restore(as_if_large):
    id, other = start(seed=1), start(seed=2)
    backup = backups.make()
    with child(NOTE_TAKER) as holder:

        def write(note):
            print(note, file=holder.stdin, flush=True)
            assert holder.stdout.readline() == "saved\n"

        write("Only in the log")
        run_sql(closed_store(), f"UPDATE moves SET state = '{{' WHERE campaign = {other}")
        with pytest.raises(StoreError, match="set aside"):
            look(other)
        writing.add_note(id, "In the new log")
        write("After the rescue")
        assert notes(id) == ["Only in the log", "In the new log", "After the rescue"]
        backups.restore(backup.name)
        write("After the restore")
        holder.stdin.close()
    assert notes(id) == ["After the restore"]
