"""What the screen and the book say is so."""

import pytest

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look, size_up
from quickdelve.app.printing.keepsake import story_of
from quickdelve.games.rocket.host import HOST
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.kit.setup import Setup
from tests.support.browser import settle
from tests.support.rocket import delve, party, scene


def single(*heroes, foes=("goblin",), kind="fight"):
    return adventures.start("rocket", Setup(party=party(*heroes), single=kind, foes=foes), seed=1)


def held(table):
    return [hero.item and hero.item.object.id for hero in table.state.now.heroes]


def test_an_object_that_makes_way_for_a_gift_goes_to_a_free_hand():
    table = scene(["warrior+magic-sword", "thief"])
    table.overrule("give", who="hero-1", object="healing-potion")
    assert held(table) == ["healing-potion", "magic-sword"]


def test_with_no_free_hand_it_lies_there_and_can_be_taken_back():
    table = scene(["warrior+magic-sword"]).overrule("give", who="hero-1", object="healing-potion")
    assert "A Magic Sword lies here" in table.lines[-1].text
    assert held(table.do("swap").do("take", "warrior", at="0")) == ["magic-sword"]


def test_charm_has_the_same_chance_on_its_button_and_on_its_roll():
    table = scene(["wizard"], ["ogre"], dice=[3]).overrule(
        "set", who="foe-1", number="save", value=2
    )
    offered = table.offer("cast", "wizard", "charm", "ogre").chance
    words = HOST.word_roll(table.cast("charm", "ogre").state, table.prompt)
    assert offered == words.chance == pytest.approx(1 / 6)
    assert words.takes == "5 or less saves it; the heroes want 6"


def test_no_choice_is_listed_twice():
    screen = look(single("thief+healing-potion", *HOST.usual_party, kind="trap", foes=()))
    by_hero = [offer for _, offers in screen.by_hero for offer in offers]
    labels = [offer.label for offer in (screen.suggested, *by_hero, *screen.other_offers)]
    assert by_hero
    assert sorted(labels) == sorted({offer.label for offer in screen.board.offers})


def test_no_room_words_two_choices_alike():
    for one in HOST.bundled().all(Scene):
        if not (one.recalls or one.reserved):
            labels = [o.label for o in delve(["warrior", "thief"], [one], [1] * 6).board.offers]
            assert len(labels) == len(set(labels)), one.id


def test_the_next_single_fight_does_not_promise_heroes_who_are_dead(client):
    campaign = single("thief", foes=("dragon",))
    while look(campaign).board.party[0].hearts:
        moves.follow_suggestion(campaign, None)
    moves.choose(campaign, None, look(campaign).board.offers[-1].option.key)
    assert "Nobody is left, so new heroes meet it." in client.get(f"/campaigns/{campaign}").text


def test_the_book_shows_a_hero_rested():
    campaign = single("wizard")
    moves.override(campaign, None, "set", {"who": "hero-1", "number": "pool", "value": "0"})
    assert dict(look(campaign).board.party[0].stats)["Pool"] == "0"
    assert dict(story_of(campaign).heroes[0].stats) == {"Fight": "0", "Save": "0", "Pool": "3"}


def test_a_fall_counts_in_the_odds_even_if_the_hero_is_raised_again():
    assert size_up(single("warrior", "cleric", "thief")).startswith("17% that someone falls; ")


def test_the_odds_follow_an_added_foe(address, open_page):
    campaign, page = single("warrior", "thief"), open_page()
    page.goto(f"{address}/campaigns/{campaign}")
    page.wait_for_selector(".danger:has-text('17% that someone falls')")
    page.keyboard.press("o")
    settle(page)
    page.get_by_text("Add a foe").click()
    form = page.locator("form[action$='/add-foe']")
    form.locator("select").first.select_option("dragon")
    form.get_by_role("button").click()
    page.wait_for_selector(".danger:has-text('Deadly')")


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (360, 640)])
def test_hearts_and_choices_are_in_view_without_scrolling(address, open_page, width, height):
    page = open_page(width, height)
    page.goto(f"{address}/campaigns/{adventures.start('rocket', seed=width)}")
    hearts = ".strip" if width == 360 else ".party"
    unseen = """(hearts) => [...document.querySelectorAll(
        hearts + " .hearts, [data-suggested], .by-hero > label")]
        .map((one) => one.getBoundingClientRect())
        .filter((box) => box.height && (box.top < 0 || box.bottom > innerHeight)).length"""
    while not page.locator("[data-ended]").count():
        assert page.locator(hearts).first.is_visible()
        assert page.evaluate(unseen, hearts) == 0
        page.keyboard.press("Enter")
        settle(page)
