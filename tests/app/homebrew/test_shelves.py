"""Finding something to copy, and seeing what a change to a monster does."""

from quickdelve.app.homebrew import trial
from quickdelve.games.registry import host_of
from tests.support.browser import assert_accessible
from tests.support.pages import soup


def test_a_talent_is_shelved_with_its_class_and_says_what_it_does(client):
    tiles = soup(client.get("/homebrew/simple/talents")).select(".tile")
    order = [(tile.small.text.split(" · ")[0], tile.b.text.casefold()) for tile in tiles]
    assert order == sorted(order)
    rage = next(tile for tile in tiles if tile.b.text == "Rage")
    assert rage.small.text.startswith("Barbarian")
    assert (
        rage.select_one(".says").text == host_of("simple").bundled().section("talents")["rage"].text
    )


def test_a_harder_hitter_costs_more_hearts_though_it_is_always_beaten():
    troll = host_of("simple").bundled().section("monsters")["troll"]
    mild, fierce = (trial.try_out("simple", troll.but(attack=at), 0, 1) for at in (7, 13))
    assert mild.danger.chance == fierce.danger.chance
    assert 0 < mild.toll * 2 < fierce.toll


def test_a_long_shelf_narrows_as_a_word_is_typed(address, open_page):
    page = open_page(360)
    page.goto(f"{address}/homebrew/simple/monsters")
    page.get_by_label("Find one").fill("WARRIOR lizard")
    assert page.locator(".tile:visible b").all_inner_texts() == ["Lizardfolk Warrior"]
    assert_accessible(page)
