import re
from pathlib import Path

import pytest
from typer.main import get_command

from docs.refresh import rules_as_markdown
from quickdelve.cli.main import build
from quickdelve.games.registry import GAMES

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_has_the_rules_that_the_app_shows(client, game):
    written = (ROOT / "docs" / f"{game}-rules.md").read_text("utf-8")
    shown = rules_as_markdown(client.get(f"/rules/{game}").text)
    assert written == shown, "run `python docs/refresh.py rules`"


def test_every_link_in_the_manual_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\(([\w./-]+\.\w+)[)#]", page.read_text("utf-8"))
    ]
    assert len(links) > 30
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def commands_under(command, words=()):
    yield words, {name for option in command.params for name in option.opts if name[0] == "-"}
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands_under(inner, (*words, word))


def test_the_manual_has_every_command_and_option():
    rows = (ROOT / "docs" / "commands.md").read_text("utf-8").splitlines()
    for words, options in commands_under(get_command(build())):
        if words:
            about = " ".join(row for row in rows if row.startswith(f"| `{words[0]}"))
            missing = {*words, *options} - {"-o", *re.findall(r"[\w-]+", about)}
            assert not missing, words
