import configparser
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from quickdelve.app.computer.shortcut import make_shortcut

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The desktop cannot be moved on Windows.")

AWKWARD = 'Zoë\'s "games" 100% $HOME `id` \\ &'


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "my home"))
    return tmp_path / "my home"


@pytest.fixture
def expected(tmp_path, monkeypatch):
    """What a stand-in for Python prints, from a folder with every awkward character."""
    python = tmp_path / AWKWARD / "python"
    python.parent.mkdir()
    python.write_text('#!/bin/sh\nprintf "%s|" "$QUICKDELVE_DATA" "$@"')
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    monkeypatch.setenv("QUICKDELVE_DATA", str(python.parent))
    return f"{python.parent}|-P|-m|quickdelve|"


def output_of(command):
    return subprocess.check_output(command, env={"PATH": os.defpath}, encoding="utf-8")


def test_the_mac_launcher_starts_this_python_on_this_data(expected):
    assert output_of(make_shortcut("darwin")) == expected


def test_the_linux_launcher_does_too_and_has_an_icon(expected):
    on_the_desktop, in_the_menu = make_shortcut("linux")
    assert on_the_desktop.read_bytes() == in_the_menu.read_bytes()
    assert os.access(on_the_desktop, os.X_OK)
    file = configparser.ConfigParser(interpolation=None)
    file.read(on_the_desktop, "utf-8")
    entry = {key: value.replace("\\\\", "\\") for key, value in file["Desktop Entry"].items()}
    words = re.findall(r'"((?:[^"\\]|\\.)*)"', entry["exec"].replace("%%", "%"))
    assert output_of([re.sub(r"\\(.)", r"\1", word) for word in words]) == expected
    assert "<svg" in Path(entry["icon"]).read_text("utf-8")


def test_the_windows_launcher_quotes_its_paths(monkeypatch):
    monkeypatch.setattr(sys, "executable", r"C:\Zoë's 100% & more\python.exe")
    (launcher,) = make_shortcut("win32")
    line = '\r\n"C:\\Zoë\'s 100%% & more\\python.exe" -P -m quickdelve\r\n'
    assert line.encode() in launcher.read_bytes()


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_our_launcher_is_renewed_and_a_strangers_file_is_left_alone(platform):
    ours = make_shortcut(platform)[0]
    assert make_shortcut(platform)[0] == ours
    ours.write_text("My own script")
    assert make_shortcut(platform)[0] == ours.with_stem(f"{ours.stem}-2")
    assert ours.read_text() == "My own script"


def test_the_command_says_where_the_launcher_is_or_why_not(command, home):
    home.mkdir()
    (home / "Desktop").write_text("Not a folder")
    code, _, err = command("shortcut")
    assert (code, err.startswith(f"Cannot write {home / 'Desktop'}")) == (2, True)
    (home / "Desktop").unlink()
    code, out, _ = command("shortcut")
    assert (code, str(next((home / "Desktop").iterdir())) in out) == (0, True)
