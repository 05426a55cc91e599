"""A child who cannot read wins a fight by ideas alone, in a real browser."""

from urllib.parse import quote

import pytest

from quickdelve.app.play import adventures
from quickdelve.app.play.screen import look
from quickdelve.kit.settings import Settings
from quickdelve.kit.setup import Recruit, Setup
from tests.support.browser import assert_accessible, settle
from tests.support.sharing import pretend_adapters, running

IDEAS = ("💬", "🃏", "🤗")


def showing(picture):
    return f'img[src="/pictures/{quote(picture)}"]'


def tap(page, target):
    """Wherever a finger comes down, it must find something big enough."""
    box = target.bounding_box()
    assert min(box["width"], box["height"]) >= 44
    target.tap()
    settle(page)


@pytest.fixture
def server(data_folder, monkeypatch):
    pretend_adapters(monkeypatch, lo="127.0.0.1")
    with running() as started:
        yield started


@pytest.mark.parametrize("device", ["tablet", "phone"])
def test_a_fight_is_won_by_ideas_alone_and_by_pictures_only(server, open_page, device):
    """No button is found by its words. A sword cannot harm the ghost, and the ogre is strong."""
    setup = Setup(party=(Recruit(class_id="fighter"),), single="fight", foes=("ghost", "ogre"))
    table = adventures.start("simple", setup, seed=1, settings=Settings(real_dice=True, gm=False))
    if device == "tablet":
        page = open_page(1024, 768, has_touch=True)
        page.goto(f"{server.address}/campaigns/{table}")
    else:
        page = open_page(360, 740, has_touch=True)
        page.goto(server.link("invitation", table))
        page.locator("button .portrait").tap()
        page.wait_for_selector(".tabletop")
    assert_accessible(page)

    ideas_had = 0
    while not page.locator("[data-ended]").count():
        monster = page.locator(".monsters li:not([data-hearts='0'])").first
        if page.locator(".tray").count():
            if not page.locator(".summing").count():
                tap(page, page.locator(f"button:has({showing('🧮')})"))
            tap(page, page.locator(".sums .key").last)
        elif ideas_had == 0:
            ideas_had += 1
            assert [monster.locator(f"button {showing(one)}").count() for one in IDEAS] == [1] * 3
            clue = monster.locator(".marks img").first.get_attribute("src")
            tap(page, monster.locator(f'.ideas button:has(img[src="{clue}"])'))
            assert look(table).prompt.purpose in ("talk", "trick", "befriend")
        else:
            ideas_had += 1
            tap(page, monster.locator(f"button:has({showing(IDEAS[ideas_had % 3])})"))
            ghost = page.locator(".monsters li").first
            assert ghost.locator(".swayed").count() == look(table).board.foes[0].swayed > 0

    assert page.locator("[data-ended]").get_attribute("data-ended") == "won"
    tap(page, page.locator(f"a:has({showing('📒')})").first)
    friends = page.locator("#sheet .friends img").evaluate_all("all => all.map(one => one.src)")
    assert [source.rpartition("/")[2] for source in friends] == [quote("👻"), "drawn:ogre"]
