"""The written campaign closes with a page for each hero."""

from quickdelve.app.play import adventures
from quickdelve.games.simple.host import HOST
from quickdelve.games.simple.rules.adventure.state import Companion
from quickdelve.games.simple.rules.album import Album, Face
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.heroes import HeroClass, Pet
from quickdelve.kit.setup import Recruit, Setup
from tests.support.simple import Outing, party

LAST = "the-day-that-would-not-end"


def pages(heroes, adventure=LAST, **changes):
    state = Outing(Setup(party=party(**heroes), adventure=adventure)).state
    return HOST.board(state._replace(**{"outcome": "won"} | changes)).farewells


def test_a_page_follows_the_class_and_names_the_hero_the_pet_and_friends():
    pet = Companion(bundled().get(Pet, "duckling"), "Waffles")
    faces = (Face("", "Wilbur", ""), Face("", "the Dark", ""), Face("orc", "Orc", "", proper=False))
    ada, bo = pages({"Ada": "fighter", "Bo": "wizard"}, pet=pet, album=Album(friends=faces))
    assert (ada.title, bo.title) == ("Ada, Who Stood in Front", "Bo, Who Knew What to Try")
    assert "Waffles" in ada.text and "Waffles" in bo.text
    assert ada.text.endswith("front seats for the Dark.")
    assert bo.text.endswith("on the roof for Wilbur.")


def test_heroes_of_one_class_get_different_pages_with_no_gaps_in_them():
    for calling in bundled().all(HeroClass):
        told = pages(dict.fromkeys(("Ada", "Bo", "Cy", "Di"), calling.id))
        assert len({page.title.split(", ")[1] for page in told}) == 4
        assert all(page.text.endswith((".", "?", "”")) and "{" not in page.text for page in told)


def test_there_are_no_pages_until_the_last_adventure_is_won():
    assert pages({"Ada": "rogue"}, outcome="lost") == ()
    assert pages({"Ada": "rogue"}, adventure="no-refunds") == ()


def test_the_terminal_tells_the_pages_after_the_ending(command):
    heroes = [Recruit(class_id="cleric", name="Ada", picks={"level": "10"})]
    setup = Setup(party=heroes, adventure=LAST, difficulty="gentle")
    adventures.start("simple", setup, name="Ours", seed=1)
    _, told, _ = command("play", "--campaign", "Ours", "--auto")
    assert told.index("Softly, softly") < told.index("Ada, Who Noticed")
