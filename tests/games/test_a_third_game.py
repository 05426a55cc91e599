"""A game is one folder: `mice/` is dropped into a copy of the package, and nothing else changes."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import quickdelve
from tests.support.browser import press

# One start of Python runs many commands, and then fetches many pages.
SCRIPT = """
import contextlib, io, json, sys
from fastapi.testclient import TestClient
from quickdelve.cli.main import run
from quickdelve.web.server import create_app

commands, pages = json.loads(sys.argv[1])
found = {}
for command in commands:
    with contextlib.redirect_stdout(out := io.StringIO()):
        try:
            run(command.split())
        except SystemExit as stopped:
            assert not stopped.code, command
    found[command] = out.getvalue()
with TestClient(create_app(), base_url="http://127.0.0.1", client=("127.0.0.1", 1)) as client:
    for page in pages:
        found[page] = client.get(page).raise_for_status().text
print(json.dumps(found))
"""


@pytest.fixture
def with_mice(tmp_path):
    """What a process needs in order to run that copy."""
    copy = shutil.copytree(Path(quickdelve.__file__).parent, tmp_path / "copy" / "quickdelve")
    shutil.copytree(Path(__file__).parent / "mice", copy / "games" / "mice")
    return {"env": os.environ | {"PYTHONPATH": str(copy.parent)}, "cwd": tmp_path, "text": True}


def test_it_is_played_solved_printed_and_given_homebrew(with_mice, tmp_path):
    (tmp_path / "owl.toml").write_text('game = "mice"\nheroes = ["bold", "small"]\nfoes = ["owl"]')
    prints = ["pocketmod mice", "cards mice", "notecard --game mice", "adventure mice", "book"]
    commands = [
        auto := "play mice --auto --seed 1 --campaign First --json",
        typed := "play mice --seed 2 --campaign Second",
        "pack new Barn --game mice",
        fight := "lab fight owl.toml --json",
        dungeons := "lab dungeon mice --rooms 3 --trials 300 --json",
        "export First --format lonelog -o first.md",
        *(f"print {what} -o {number}.pdf" for number, what in enumerate(prints)),
    ]
    pages = [
        "/",
        "/new/mice",
        "/new/mice/single",
        "/rules/mice",
        "/campaigns",
        "/print",
        "/homebrew",
    ]
    pages += ["/campaigns/1", "/campaigns/1/journal", "/campaigns/1/settings", "/lab?game=mice"]
    pages += [shelf := "/homebrew/mice/monsters", form := "/homebrew/mice/monsters/form"]
    line = [sys.executable, "-c", SCRIPT, json.dumps([commands, pages])]
    found = json.loads(subprocess.check_output(line, input="\n" * 9, **with_mice))

    assert json.loads(found[auto])["outcome"] in ("won", "lost")
    assert "squeaks" in found[typed]
    assert json.loads(found[fight])["win"] == pytest.approx(1 - (4 / 6) * (5 / 6))
    # The bold mouse shoos three cats, or the small one takes over at the first, second or third.
    exact = (2 / 3) ** 3 + sum((2 / 3) ** n / 3 * (1 / 2) ** (3 - n) for n in range(3))
    assert json.loads(found[dungeons])["win"] == pytest.approx(exact, abs=0.08)
    assert [pdf.read_bytes()[:4] for pdf in tmp_path.glob("*.pdf")] == [b"%PDF"] * len(prints)
    assert 'data-play-now="mice"' in found["/"]
    assert "Owl" in found[shelf]
    assert 'name="scare"' in found[form]


def test_it_is_played_in_the_browser(with_mice, open_page):
    line = [sys.executable, "-m", "quickdelve", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, **with_mice) as server:
        try:
            page = open_page()
            page.goto(next(word for word in server.stdout.readline().split() if "://" in word))
            press(page, page.locator("[data-play-now=mice]"))
            page.wait_for_selector("[data-suggested], [data-ended]")
            while not page.locator("[data-ended]").count():
                press(page, page.locator("[data-suggested]"))
            assert "Home again" in page.inner_text("main")
            page.close()
        finally:
            server.terminate()
