"""What can be checked of the site without fetching anything."""

import re
import tomllib
from pathlib import Path

import pytest

from quickdelve.errors import IllegalError, NotFoundError
from quickdelve.pocket.building import clients, pins

ROOT = Path(__file__).parents[2]


def test_every_dependency_is_pinned_for_the_browser_or_left_out():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert {"fastapi", "ruamel-yaml"} <= set(pins.needed(project["dependencies"]))


def test_the_site_has_the_versions_that_are_tested():
    tested = re.findall(r"(?m)^([\w-]+)==(\S+)", (ROOT / "constraints.txt").read_text("utf-8"))
    shipped = {(name, pin["version"]) for name, pin in pins.PINS["wheels"].items()}
    # No stable numpy has a wheel for the browser yet.
    assert {name for name, _ in shipped - set(tested)} <= {"numpy"}


@pytest.mark.parametrize("requirement", ["left-pad>=1", "fastapi>=999"])
def test_a_new_dependency_is_noticed(requirement):
    with pytest.raises(NotFoundError, match=f"no wheel for `{requirement}`"):
        list(pins.needed([requirement]))


def test_markers_are_read_as_a_browser_would():
    assert list(pins.needed(["a; sys_platform == 'linux'", "b; extra == 'dev'", "uvicorn"])) == []


def test_a_file_that_is_not_the_pinned_one_is_refused_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(clients, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(pins, "run", lambda *command: (command[-2] / "mdurl.whl").write_text("?"))
    with pytest.raises(IllegalError, match=r"mdurl==.* is not the pinned file"):
        pins.wheels(["mdurl"])
    assert list(tmp_path.rglob("*.whl")) == []


def test_the_command_says_what_is_missing_and_spares_other_files(command, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (tmp_path / "novel.txt").write_text("Chapter one")
    for arguments, cause in [
        (["-o", tmp_path / "new"], "Install Node.js"),
        (["-o", tmp_path], "holds other things"),
        (["-o", tmp_path / "novel.txt"], "holds other things"),
        (["-o", tmp_path / "new", "--base", "https://example.org/a"], "is no folder of a site"),
    ]:
        code, _, error = command("site", *arguments)
        assert code == 2
        assert cause in error
    assert [path.name for path in tmp_path.iterdir()] == ["novel.txt"]
