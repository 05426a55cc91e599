"""What is made in the forms works in play, in the lab and in print."""

import json

import pytest

from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.homebrew.packs import pack_named, remove_pack, save_pack
from quickdelve.app.lab import questions
from quickdelve.app.lab.answers import answer
from quickdelve.app.lab.scenarios import scenario_from
from quickdelve.app.play import moves
from quickdelve.app.play.screen import look
from quickdelve.games.simple.words.hero_sheets import sheets
from quickdelve.kit.setup import Recruit
from tests.support.campaigns import play_to_the_end, start, story
from tests.support.forms import make, send
from tests.support.paper import pages_of, squeezed, text_of

COOK = (Recruit(class_id="cook", name="Bo"),)


def effect(**fields):
    return {"effects": "1"} | {f"effects.0.{key}": value for key, value in fields.items()}


def printed(client, address):
    return text_of(pages_of(client.get(address).content)).lower()


def odds(game, hero, foe):
    return answer(scenario_from({"game": game, "heroes": [hero], "foes": [foe]})).odds


@pytest.fixture
def kitchen(client):
    make(client, "simple/skills", name="Baking", stat="agility", doing="Bake something")
    make(client, "simple/classes", name="Cook", skills=["baking", "weapon"], agility="d10")
    pie = effect(change="wound", trigger="action", target="foe", save="baking")
    make(client, "simple/talents", name="Pie", starting="1", **{"class": "cook"}, **pie)
    tries = {"approaches": "1", "approaches.0.label": "Knead", "approaches.0.skill": "baking"}
    make(client, "simple/scenes", name="Oven", text="Dough!", **tries)
    rats = {"monsters": "1", "monsters.0.monster": "orc", "monsters.0.count": "1"}
    make(client, "simple/scenes", name="Larder", text="An orc!", **rats)
    order = {"scenes": "2", "scenes.0": "oven", "scenes.1": "larder"}
    return make(client, "simple/adventures", name="Bake Off", text="Aprons on.", **order)


def test_a_homebrew_skill_is_trained_rolled_and_printed(client, kitchen):
    campaign = start("simple", real_dice=True, party=COOK, adventure="bake-off")
    (sheet,) = sheets(look(campaign).state, library_of("simple"))
    assert ("Baking", 6) in [(skill.name, skill.die) for skill in sheet.skills]
    assert squeezed("agility + baking, 7") in printed(client, "/print/adventure/bake-off")
    assert "bakesomething" in printed(client, f"/print/trifold?campaign={campaign}")
    moves.choose(campaign, None, look(campaign).suggested.option.key)
    assert look(campaign).roll.why.startswith("Agility d10 + Baking d6")


def test_a_homebrew_skill_counts_in_the_lab_and_comes_in_with_a_party(kitchen):
    wall = {"attack": 9, "defense": 30, "wounds": 2}
    master = {"class": "cook", "homebrew_skills": {"baking": "d12"}}
    assert odds("simple", master, wall).win > odds("simple", "cook", wall).win > 0
    (hero,) = questions.of_campaign(start("simple", party=COOK)).versions[0].model.heroes
    assert hero.homebrew_skills == {"baking": "d6"}


def test_heroes_under_way_learn_of_a_new_skill_in_the_next_room(client):
    campaign = start("simple", adventure="generated")
    make(client, "simple/skills", name="Baking", stat="agility", doing="Bake something")
    moves.override(campaign, None, "restock", {})
    assert look(campaign).state.party[0].about("baking").doing == "Bake something"


def test_a_skill_cannot_take_the_name_of_another_roll(client):
    page = client.get("/homebrew/simple/skills/form")
    assert "means something else" in send(client, page, name="Attack", stat="might", doing="x").text


def test_a_campaign_can_switch_a_pack_off(client):
    campaign = start("simple", adventure="generated")
    make(client, "simple/monsters", name="Quaggle")
    assert "Quaggle" in str(moves.overrides(campaign))
    client.post(f"/campaigns/{campaign}/settings", data={"name": "Ours", "pack.my-simple": "0"})
    assert "Quaggle" not in str(moves.overrides(campaign))


def test_a_race_and_an_object_change_the_odds(client):
    make(client, "simple/races", name="Turtle", **effect(change="toughness", amount="3"))
    make(client, "simple/objects", name="Ladle", **effect(change="bonus", amount="2"))
    plain = odds("simple", {}, "orc").win
    assert odds("simple", {"race": "turtle"}, "orc").win > plain
    assert odds("simple", {"objects": ["ladle"]}, "orc").win > plain


@pytest.mark.parametrize("removed", [False, True], ids=["edited", "removed"])
def test_a_fight_goes_on_when_its_pack_changes(client, kitchen, removed):
    campaign = start("simple", party=COOK, adventure="bake-off")
    while not look(campaign).in_fight:
        moves.follow_suggestion(campaign, None)
    before = look(campaign).board
    if removed:
        remove_pack("my-simple")
    else:
        save_pack("my-simple", pack_named("my-simple").text.replace("baking", "frying"))
    assert look(campaign).board == before
    assert play_to_the_end(campaign).state.party[0].about("baking").stat == "agility"
    assert client.post(f"/campaigns/{campaign}", data=_next(campaign)).status_code == 200
    assert "baking" in printed(client, f"/print/notecard?campaign={campaign}")


def _next(campaign):
    return {"do": "next", "revision": look(campaign).campaign.revision}


@pytest.fixture
def heist(client):
    make(client, "rocket/monsters", name="Vault Crab", fight="1")
    lair = {"kind": "boss", "leader": "1", "leader.monster": "vault-crab"}
    make(client, "rocket/scenes", name="Strongroom", text="Click, click.", **lair)
    make(client, "rocket/scenes", name="Tripwire", text="A wire.", kind="trap")
    order = {"scenes": "2", "scenes.0": "tripwire", "scenes.1": "strongroom"}
    words = {"text": "The bank sleeps.", "won": "Rich at last.", "lost": "Caught."}
    return make(client, "rocket/adventures", name="Heist", **order, **words)


def test_a_written_rocket_adventure_is_played_in_order_and_printed(client, command, heist):
    told = json.loads(command("play", "rocket", "--adventure", "heist", "--auto", "--json")[1])
    assert [scene["title"] for scene in told["scenes"]] == ["Tripwire", "Strongroom"]
    assert told["story"][0] == "The bank sleeps."
    assert told["story"][-1] == ("Rich at last." if told["outcome"] == "won" else "Caught.")
    assert 'value="heist"' in client.get("/new/rocket").text
    paper = printed(client, "/print/adventure/heist")
    assert all(squeezed(words) in paper for words in ("the bank sleeps", "vault crab", "caught"))


def test_a_rocket_campaign_goes_on_to_a_written_adventure_and_outlives_it(client, heist):
    campaign = start(rooms=3)
    play_to_the_end(campaign)
    assert "Strongroom" not in [room.scene.name for room in look(campaign).state.rooms]
    assert 'value="heist"' in client.get(f"/campaigns/{campaign}").text
    client.post(f"/campaigns/{campaign}", data=_next(campaign) | {"adventure": "heist"})
    remove_pack("my-rocket")
    assert play_to_the_end(campaign).chapter.quest.title == "Heist"
    assert "A wire." in story(campaign)


def test_a_rocket_spell_ability_and_object_change_the_odds_and_are_printed(client):
    zap = effect(change="hp", amount="-2", target="one-foe")
    wizard, warrior = odds("rocket", "wizard", "ogre").win, odds("rocket", "warrior", "ogre").win
    make(client, "rocket/spells", name="Zap", cost="1", **zap)
    make(client, "rocket/abilities", name="Kick", uses="1", **zap)
    make(client, "rocket/objects", name="Brick", uses="1", **zap)
    make(client, "rocket/classes", name="Brawler", fight="2", abilities="1", abilities__0="kick")
    assert odds("rocket", "wizard", "ogre").win > wizard
    assert odds("rocket", "brawler", "ogre").win > warrior
    assert odds("rocket", {"class": "warrior", "item": "brick"}, "ogre").win > warrior
    booklet = printed(client, "/print/pocketmod/rocket")
    assert [name for name in ("zap", "kick", "brick", "brawler") if name not in booklet] == []


def test_a_prestige_class_must_be_one_level_up_and_is_then_offered(client):
    page = send(client, client.get("/homebrew/rocket/classes/form"), name="Duke", follows="knight")
    assert "a promotion is one level up" in page.text
    send(client, page, level=str(library_of("rocket").section("classes")["knight"].level + 1))
    campaign = start(party=(Recruit(class_id="knight"),))
    assert "Duke" in str(moves.overrides(campaign))
