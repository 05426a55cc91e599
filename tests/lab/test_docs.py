"""The manual's scenarios and commands give the manual's figures."""

import csv
import re
from pathlib import Path

from quickdelve.app.lab.scenarios import read_scenario

MANUAL = (Path(__file__).parents[2] / "docs" / "lab.md").read_text("utf-8")
SCENARIOS = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)


def test_every_scenario_can_be_read():
    assert [read_scenario(text).game for text in SCENARIOS] == ["simple", "rocket", "simple"]


def test_the_answer_on_drag_is_what_its_command_gives(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lizardfolk.toml").write_text(SCENARIOS[0], "utf-8")
    typed = re.search(r"quickdelve (lab sweep lizardfolk.*)", MANUAL)[1]
    assert command(*typed.split(), "--jobs", 1)[0] == 0
    static, opposed = csv.DictReader(Path("drag.csv").read_text("utf-8-sig").splitlines())
    for row in (static, opposed):
        rounds, rolls, minutes = (float(row[key]) for key in ("rounds", "rolls", "minutes"))
        assert (
            f"`{row['rules.monster_rolls']}` | {rounds:.2f} | {rolls:.1f} | {minutes:.1f} |"
            in MANUAL
        )
