"""The map, gear, pet, album, stickers and sounds, as the pages hold them."""

import re
from dataclasses import replace

import pytest

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.app.printing import jobs
from quickdelve.app.printing.edition import edition
from quickdelve.art.doors import door_svg
from quickdelve.games.simple.web import tabletop, toys
from quickdelve.kit.setup import Recruit, Setup
from tests.support.paper import assert_no_overprint, pages_of, squeezed, text_of


def fight(*foes, classes=("fighter", "rogue"), **picks):
    party = tuple(Recruit(class_id=id, picks=picks) for id in classes)
    return adventures.start("simple", Setup(party=party, single="fight", foes=foes), seed=1)


def play_until(campaign, stop):
    while not stop(screen := look(campaign)):
        moves.follow_suggestion(campaign, None)
    return screen


def asks(kind):
    return lambda screen: getattr(screen.prompt, "kind", "") == kind


@pytest.mark.parametrize(
    ("foe", "picture", "sounds"),
    [("ghost", "miss", ["dice", "miss"]), ("ogre", "hit", ["dice", "hit"])],
)
def test_only_a_blow_that_harms_is_cheered(client, foe, picture, sounds):
    campaign = fight(foe)
    attack = next(offer for offer in look(campaign).board.offers if offer.option.verb == "attack")
    moves.choose(campaign, None, attack.option.key)
    revision = look(campaign).campaign.revision
    page = client.post(f"/campaigns/{campaign}", data={"revision": revision, "sum": "9"}).text
    assert re.findall(r'class="(?:result|cheer verdict) (\w+)"', page) == [picture] * 2
    assert ("hit!" in page.lower()) == (foe == "ogre")
    assert toys.sounds_of(look(campaign)) == sounds


def test_gear_is_what_a_hero_began_with_and_then_what_they_found():
    screen = look(fight("ogre", item="plate-armor moon-bow"))
    gear = toys.gear_of(screen, screen.board.party[0])
    assert [one.label for one in gear] == ["Sword", "Round Shield", "Plate Armor", "Moon Bow"]


def test_a_power_with_several_targets_shows_once():
    campaign = fight("ogre", "ogre", classes=("wizard",), power="freeze")
    screen = look(campaign)
    frozen = [offer for offer in screen.board.offers if offer.option.using == "freeze"]
    screen = replace(screen, suggested=frozen[1])
    assert [
        len(deed.offers) for deed in tabletop.go_of(screen).deeds if deed.label == "Freeze"
    ] == [2]


def test_a_knocked_out_child_still_has_three_ideas():
    campaign = fight("ogre")
    moves.override(
        campaign, None, "set-hearts", {"hero": "hero-1", "what": "wounds", "number": "0"}
    )
    go = tabletop.go_of(play_until(campaign, lambda screen: screen.prompt.actor == "hero-1"))
    ((ogre, ideas),) = go.ideas.items()
    assert (go.who.hearts, ogre in go.taps, len(ideas)) == (0, False, 3)


def test_every_door_of_the_largest_dungeon_looks_different():
    assert len({door_svg(room) for room in range(12)}) == 12


def test_a_short_adventure_from_its_doors_to_its_sticker(client):
    client.post("/new/simple", data={"adventure": "short", "level": "2", "seed": "4"})
    screen = play_until(1, asks("way-on"))
    for address in ("/campaigns/1", "/table/1"):
        page = client.get(address).text
        drawn = "".join(re.findall(r'<image [^>]*href="([^"]*)"', page))
        assert all(hero.picture in drawn for hero in screen.board.party)
        assert f"door:{screen.suggested.room}" in drawn
        assert "Level 2" in page
    assert tabletop.go_of(screen).deeds[0].picture == f"door:{screen.suggested.room}"

    screen = play_until(1, asks("talent"))
    go = tabletop.go_of(screen)
    assert (len(go.deeds), go.more) == (3, screen.board.offers)

    screen = play_until(1, lambda screen: screen.chapter.result)
    (sticker,) = screen.state.album.stickers
    assert (len(screen.state.visits), toys.sounds_of(screen)[-1]) == (3, "fanfare")
    for address in ("/campaigns/1", "/table/1", "/campaigns/1/album", "/table/1/album"):
        assert 'class="sticker hue-0 won"' in client.get(address).text
    album = toys.album_of(screen)
    assert len(album.met) > 0 < len(album.unmet)
    pages = pages_of(client.get("/print/stickers?campaign=1").content)
    names = (sticker.name, *(hero.name for hero in screen.board.party))
    assert all(squeezed(name) in text_of(pages) for name in names)

    adventures.next_adventure(1, None)
    recap = client.get("/campaigns/1").text.partition('class="recap"')[2].partition("</section")[0]
    assert "Last time" in recap


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_without_a_campaign_every_written_adventure_has_its_sticker(paper):
    blank = edition("simple")
    printed = jobs.printed(jobs.stickers(blank), paper)
    pages, written = pages_of(printed.pdf), blank.library.section("adventures").values()
    assert [one.name for one in written if squeezed(one.name) not in text_of(pages)] == []
    assert not printed.warnings
    assert_no_overprint(pages[0])
