import json
from dataclasses import asdict

import pytest

from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.printing.adventure import adventure
from quickdelve.app.printing.edition import edition
from quickdelve.story import quests
from quickdelve.story.lorebook import Premise
from tests.support.paper import (
    MM,
    SIZES,
    assert_inside,
    assert_no_overprint,
    inked,
    size_of,
    squeezed,
    text_of,
)


def made(id, game="", **asked):
    return adventure(edition(game or id), id, **asked).data["adventure"]


def assert_tidy(pages, paper):
    for page in pages:
        assert size_of(page) == SIZES[paper]
        assert_inside(inked(page), page.bbox, margin=10 * MM)
        assert_no_overprint(page)


def test_a_written_adventure_has_every_room_with_its_words_and_its_monsters(printer):
    pages = printer("adventure", "the-lantern-thieves", "--paper", "letter")
    assert_tidy(pages, "letter")
    library, words = library_of("simple"), text_of(pages)
    written = library.section("adventures")["the-lantern-thieves"]
    assert squeezed(written.text) in words
    for id in written.scenes:
        scene = library.section("scenes")[id]
        assert squeezed(scene.name) in words
        assert squeezed(scene.text)[:30] in words
    assert "ATTACK7DEFENSE5WOUNDS2" in words


def test_its_fights_are_sized_for_the_party():
    def first_fight(party):
        return made("the-lantern-thieves", "simple", party=party).rooms[0].groups[0]

    alone, crowd = first_fight("fighter"), first_fight("fighter,rogue,wizard,cleric,rogue")
    assert alone.count < crowd.count
    assert f": {alone.count}, " in crowd.scaling


def test_a_generated_dungeon_is_printed_whole_with_its_seed(printer):
    pages = printer("adventure", "rocket", "--seed", "7", "--rooms", "3")
    assert_tidy(pages, "a4")
    words = text_of(pages)
    assert "Seed7." in words
    assert all(squeezed(room.name) in words for room in made("rocket", seed=7, rooms=3).rooms)


@pytest.mark.parametrize(("game", "last"), [("rocket", "Boss"), ("simple", "Finale")])
def test_generated_rooms_all_differ_and_leave_no_slot_unfilled(game, last):
    for seed in range(4):
        found = made(game, seed=seed, rooms=8)
        assert [room.number for room in found.rooms] == list(range(1, 9))
        assert len({room.name for room in found.rooms}) == 8
        assert [room.kind for room in found.rooms].count(last) == 1
        assert "{" not in json.dumps(asdict(found)).replace('{"', "")
    assert made(game, seed=3, rooms=8) == found


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_a_lone_hero_is_not_sent_new_friends_in_every_room(game):
    lone = {"rocket": "thief", "simple": "rogue"}[game]
    rooms = made(game, seed=11, party=lone).rooms
    assert sum(" joins" in room.rule for room in rooms) <= 2


def test_the_longest_homebrew_texts_shrink_or_flow(printer, homebrew):
    def long(last):
        return "Then more. " * 160 + "x" * 200 + last

    homebrew(
        "simple",
        scenes=[{"id": "hall", "name": "H" * 80, "text": long("A!"), "gm_notes": long("B!")}],
        adventures=[
            {"name": "T" * 80, "text": long("C!"), "gm_notes": long("D!"), "scenes": ["hall"]}
            | {"id": "epic", "won": long("E!")}
        ],
    )
    pages = printer("adventure", "epic")
    assert_tidy(pages, "a4")
    assert all(f"x{letter}!" in text_of(pages) for letter in "ABCDE")


def test_a_quest_with_an_opponent_is_printed_with_their_lair(monkeypatch):
    library = library_of("rocket")
    premise = next(one for one in library.all(Premise) if one.lair and not one.lead)
    monkeypatch.setattr(
        quests, "choose", lambda offered, *_: quests.Chosen(offered[offered.index(premise)])
    )
    told = made("rocket", seed=1)
    assert library.section("scenes")[premise.lair].name in [room.name for room in told.rooms]
