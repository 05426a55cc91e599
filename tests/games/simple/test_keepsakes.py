"""What a party keeps from one adventure to the next: a pet, an album and presents."""

from random import Random

import pytest

from quickdelve.engine.plain import from_plain, to_plain
from quickdelve.games.simple.host import HOST
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.heroes import Pet
from quickdelve.games.simple.schema.scenes import Scene
from quickdelve.games.simple.words import memories
from quickdelve.kit.setup import Recruit, Setup
from tests.support.simple import HIGH, LOW, Outing, outing

ORC = {"monsters": [{"monster": "orc", "wounds": 8}]}


def with_pet(id):
    return {"success": {"pet": id}}


def test_a_pet_is_named_in_the_childs_own_words_and_comes_on_the_next_adventure():
    table = outing(with_pet("ghost-puppy"))
    assert [offer.label for offer in table.board.offers] == ["Boo", "Biscuit", "Sir Wags"]
    table.overrule("name-pet", name="Mr. Wiggles")
    assert "Mr. Wiggles" in table.story[-1]
    later = Outing(Setup(), last=table.play_on(HIGH).state).state
    assert later.pet.name == "Mr. Wiggles"
    assert from_plain(Adventure, to_plain(later)) == later


def test_a_second_pet_is_a_choice():
    table = outing(with_pet("duckling"), with_pet("cloud-lamb")).do("name-pet", using="0")
    assert table.do("go", at="1").do("keep-pet").state.pet.name == "Puddle"


@pytest.mark.parametrize("pet", bundled().all(Pet), ids=lambda pet: pet.id)
def test_every_pet_helps_once_in_a_fight(pet):
    table = outing(with_pet(pet.id), ORC).do("name-pet", using="0").do("go", at="1")
    table.answer(table.offered("fight")[0])
    for faces in (HIGH, LOW):
        table.attack("ada", "Orc", faces).attack("bo", "Orc", LOW).roll(faces)
    assert table.count("pet-helps") == 1
    assert sum(pet.names[0] in line for line in table.story) == 2


def test_the_album_fills_across_adventures():
    first = outing({"monsters": [{"monster": "goblin"}]}).do("fight", "ada")
    first.do("talk", "ada", at="Goblin").roll(HIGH).play_on(HIGH)
    album = Outing(Setup(adventure="short"), last=first.state).play_on(HIGH).state.album
    assert [face.id for face in album.met[:2]] == ["goblin", "kobold"]
    assert len(album.met) > 2 and album.friends[0].name == "Goblin"
    assert [(one.level, one.won) for one in album.stickers] == [(1, True), (2, True)]


def test_the_album_shows_a_boss_as_it_was_first_met_also_as_a_friend():
    friend = {"kind": "friend", "name": "Mister Swindlewick", "picture": "🎩"}
    scene = {"monsters": [{"monster": "mister-swindlewick"}], "success": {"memory": friend}}
    table = outing(scene)
    as_met = table.state.foes[0].monster.picture
    album = table.play_on(HIGH).state.album
    assert (album.met[0].picture, album.friends[0].picture) == (as_met, as_met)


def test_an_old_friend_sometimes_helps_in_a_finale():
    table = outing({"monsters": [{"monster": "goblin"}]}).do("fight", "ada")
    state = table.do("talk", "ada", at="Goblin").roll(HIGH).do("go", at="1").state
    scene = Scene(id="den", name="Den", text="", **ORC)
    rooms = [HOST.furnish(state, scene, table.library, Random(seed)) for seed in range(8)]
    names = {tuple(twist.name for twist in room.twists) for room in rooms}
    assert names == {(), ("Your friend the goblin is back to help",)}


def test_a_hero_who_has_grown_is_sent_a_present_once():
    wizard = Recruit(class_id="wizard", name="ada", picks={"level": "3"})
    grown = outing(heroes=(wizard,)).play_on(HIGH)
    table = Outing(Setup(adventure="short"), last=grown.state)
    table.play_on(HIGH)
    assert [item.id for item in table.sheet("ada").items].count("heros-cloak") == 1
    assert sum("Hero's Cloak" in line and "parcel" in line for line in table.story) == 1


def test_three_talents_are_shown_first_and_the_rest_stay_legal():
    table = outing().overrule("level-up", hero="ada")
    featured = [offer.option for offer in table.board.offers if offer.featured]
    assert len(featured) == 3 and table.suggestion in featured
    assert "over-here" not in [offer.option.using for offer in table.board.offers]
    other = next(offer.option for offer in table.board.offers if not offer.featured)
    assert table.do("learn", "ada", other.using).sheet("ada").talents[-1].id == other.using


def test_the_recap_recalls_the_adventure_before_only_if_it_was_played():
    first = Outing(Setup()).play_on(HIGH).state
    for last, recalled in ((first, True), (None, False)):
        table = Outing(Setup(adventure="one-moon-hardly-used"), last=last)
        assert (first.written.recap in memories.recap(table.state, table.library)) == recalled
