"""What the family's pages hold, without a browser."""

import re
from html import unescape

import pytest

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.catalog import catalog
from quickdelve.app.play.screen import look
from quickdelve.kit.settings import Settings
from quickdelve.kit.setup import Recruit, Setup
from tests.support.campaigns import play_to_the_end

EVERY_CLASS = tuple(
    Recruit(class_id=id) for id in ("fighter", "rogue", "wizard", "cleric", "barbarian")
)
UNUSUAL = {"monster_rolls": "opposed", "targeting": "random", "multiclass": "on"}


@pytest.mark.parametrize(("party", "rules"), [(EVERY_CLASS, {}), (EVERY_CLASS[3:4], UNUSUAL)])
def test_every_legal_option_is_a_button_and_one_is_suggested(client, party, rules):
    setup = Setup(party=party, rules=rules, adventure="generated", rooms=3)
    campaign = adventures.start("simple", setup, seed=2)
    while not (screen := look(campaign)).chapter.result:
        page = client.get(f"/campaigns/{campaign}").text
        offered = set(re.findall(r'name="option" value="([^"]*)"', page))
        assert offered == {offer.option.key for offer in screen.board.offers}
        assert page.count(" data-suggested") == 1
        if screen.roll:
            moves.roll(campaign, None)
        else:
            moves.choose(campaign, None, screen.suggested.option.key)
    assert "data-ended" in client.get(f"/campaigns/{campaign}").text


def test_with_the_apps_dice_a_defense_still_waits_for_the_child(client):
    setup = Setup(party=EVERY_CLASS[:1], single="fight", foes=("ogre",))
    campaign = adventures.start("simple", setup, seed=1, settings=Settings(gm=False))
    moves.choose(campaign, None, "hide:hero-1")
    page = client.get(f"/campaigns/{campaign}").text
    assert "Dodge, " in page
    assert "Roll!" in page
    assert 'name="face' not in page


def test_the_drawer_hands_the_monsters_to_the_app_and_finishes_a_fight(client):
    campaign = adventures.start("simple", Setup(single="fight", foes=("ogre",)), seed=1)
    root, revision = f"/campaigns/{campaign}", look(campaign).campaign.revision
    client.post(f"{root}/settings", data={"revision": revision, "gm": "0"})
    assert "A grown-up is the GM again" in client.get(f"{root}/gm").text

    page = client.post(f"{root}/gm", data={"revision": revision, "do": "finish"}).text
    assert not look(campaign).in_fight
    assert page.count('class="result') == 1


def test_a_heros_sheet_shows_their_dice_and_talents(client):
    page = client.get(f"/campaigns/{adventures.start('simple', seed=1)}/heroes").text
    assert all(words in page for words in ("Level 1", "Scale armor", "Fire Burst", 'alt="d8"'))


def test_the_narrators_game_has_no_gms_drawer(client):
    assert client.get(f"/campaigns/{adventures.start('rocket', seed=1)}/gm").status_code == 404


def test_the_rules_name_all_the_content_and_every_house_rule(client):
    page, offered = unescape(client.get("/rules/simple").text).lower(), catalog("simple")
    for section in ("classes", "races", "talents", "schools", "monsters", "objects"):
        assert [one.name for one in offered[section] if one.name.lower() not in page] == []
    assert [switch.name for switch in offered.switches if switch.name not in page] == []


def test_a_new_campaign_takes_the_familys_settings(client):
    client.post("/new/simple", data={"adding": ["0", "1"], "gm": "0", "lacking": ["", "10", "7"]})
    assert look(1).settings == Settings(real_dice=True, adding=True, gm=False, lacking=(10,))


def test_the_last_result_stays_in_view_while_dice_are_asked_for(client):
    campaign = adventures.start("simple", Setup(single="fight", foes=("ogre",)), seed=1)
    moves.choose(campaign, None, "hide:hero-1")
    moves.roll(campaign, None, [1, 1])
    moves.choose(campaign, None, "hide:hero-2")
    page = client.get(f"/campaigns/{campaign}").text
    assert '<div class="result miss">' in page
    assert "data-cheer" not in page


def test_a_dilemma_and_a_choice_of_doors_have_no_star(client):
    campaign, starred = adventures.start("simple", Setup(adventure="generated"), seed=3), {}
    while "tale" not in starred:
        screen = look(campaign)
        kind = getattr(screen.prompt, "kind", "roll")
        doors = sum(offer.option.verb == "go" for offer in screen.board.offers)
        if kind not in starred and doors != 1:
            starred[kind] = "no-star" not in client.get(f"/campaigns/{campaign}").text
        moves.follow_suggestion(campaign, None)
    assert {kind for kind, star in starred.items() if not star} == {"tale", "way-on"}


def test_the_first_screen_marks_the_game_that_was_played_last(client):
    for game in ("rocket", "simple"):
        adventures.start(game, seed=1)
        assert re.findall(r'played-last" aria-labelledby="(\w+)', client.get("/").text) == [game]


def test_the_drawer_prints_the_adventure_that_comes_next(client):
    campaign = adventures.start("simple", Setup(adventure="short"), seed=1)
    drawer = client.get(f"/campaigns/{campaign}/gm").text
    assert f"/print/adventure/{look(campaign).state.upcoming}?campaign={campaign}" in drawer


def test_a_room_can_be_waved_through_and_the_ending_warns_of_hard_adventures(client):
    campaign = adventures.start("simple", Setup(adventure="short"), seed=1)
    while look(campaign).roll:
        moves.roll(campaign, None)
    assert "overrule/clear" in client.get(f"/campaigns/{campaign}/gm").text
    play_to_the_end(campaign)
    page = client.get(f"/campaigns/{campaign}").text
    assert "For heroes of level 3" in page and "Very hard before level 4" in page
