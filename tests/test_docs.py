import re
from pathlib import Path

import pytest

from docs.refresh import rules_as_markdown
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
