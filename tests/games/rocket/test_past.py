"""What happened in one adventure comes back in another."""

from random import Random

import pytest

from quickdelve.app.campaigns.open_campaign import reading
from quickdelve.app.journal.world import read_world
from quickdelve.app.play import adventures, moves
from quickdelve.engine import Ended
from quickdelve.games.rocket.host import HOST
from quickdelve.kit.setup import Setup
from tests.support.rocket import Table, delve, party, scene, written

VAMPIRE = {"monster": "vampire", "name": "Countess Morrow", "pronoun": "she"}


def a_death():
    """Brann dies at the hands of the countess, and Tess gets away."""
    fight = scene(["warrior", "thief"], dice=[6, 1], kind="fight", leader=VAMPIRE)
    return fight.melee("warrior", "vampire").do("flee").do("die", "warrior")


def captured(*heroes):
    fight = scene(heroes, ["ogre"], dice=[6] * len(heroes))
    return fight.do("flee").do("capture").state


def texts(state):
    return {memory.kind: memory.text for memory in HOST.memories(state)}


def test_the_dead_are_remembered_with_their_killer():
    assert texts(a_death().state) == {
        "fallen": "Brann the warrior died fighting Countess Morrow.",
        "foe": "Countess Morrow put the heroes to flight, and killed Brann.",
    }


def test_the_dead_are_missed_on_the_next_road_and_stay_in_mind():
    library, last = HOST.bundled(), a_death().state
    state, events = HOST.begin(Setup(), library, Random(0), last)
    (line,) = HOST.narrate(state, events, state, Table(state).narrator)
    assert "Brann" in line.text
    later, _ = HOST.begin(Setup(), library, Random(0), state._replace(ending="won"))
    assert [one.memory.name for one in later.past] == ["Brann", "Countess Morrow"]


def test_an_old_foe_is_still_herself_and_her_victim_is_avenged():
    anyone = {"monster": "goblin", "name": "Countess Morrow", "pronoun": "they"}
    lair = written(kind="boss", leader=anyone, recalls="foe", recalled="Countess Morrow")
    rematch = delve([], [lair], last=a_death().state)
    sheet = rematch.who("goblin").sheet
    assert (sheet.pronoun, sheet.role, "undead" in sheet.tags) == ("she", "Vampire", True)
    assert "killed Brann" in rematch.story
    assert "Brann" in rematch.melee("thief", "goblin").roll(1).story.partition("killed Brann")[2]


def test_a_mere_animal_bears_no_grudge():
    fight = scene(["thief"], dice=[1], kind="fight", leader={"monster": "lion", "name": "the cat"})
    assert texts(fight.do("flee").state) == {}


def test_a_bargain_remembers_who_struck_it():
    memory = {"kind": "debt", "name": "the Mason", "text": "She has {actor}'s tooth."}
    twist = {"mechanic": "bargain", "label": "pays", "memory": memory}
    table = scene(["thief", "knight"], twists=[twist]).dare("knight").overrule("end", outcome="won")
    visit = written(recalls="debt", recalled="the Mason")
    assert "She has Tess's tooth." in delve([], [visit], last=table.state).story


def test_captives_are_one_thread_and_any_boss_frees_them_all():
    last = captured("warrior", "thief+magic-sword", "cleric")
    assert texts(last)["captive"].endswith("taken alive, and is held with Tess and Odo.")
    rescue = delve([], [written(["orc"])], dice=[1], last=last).overrule("foes-flee")
    assert [hero.sheet.name for hero in rescue.state.party[4:]] == ["Brann", "Tess"]
    assert rescue.state.party[-1].item.object.id == "magic-sword"
    assert [hero.sheet.name for hero in rescue.state.at_home] == ["Odo"]
    assert "captive" not in texts(rescue.state)


@pytest.mark.parametrize(("outcome", "freed"), [("won", True), ("fled", False)])
def test_the_world_and_the_party_agree_on_who_is_held(outcome, freed):
    campaign = adventures.start("rocket", Setup(party=party("warrior")), seed=1)
    moves.override(campaign, None, "set", {"who": "hero-1", "number": "hp", "value": "0"})
    with reading(campaign) as sitting:
        capture = next(one for one in sitting.prompt.options if one.verb == "capture")
    moves.choose(campaign, None, capture.key)
    adventures.next_adventure(campaign, None)
    moves.override(campaign, None, "end", {"outcome": outcome})
    with reading(campaign) as sitting:
        assert "Brann" in sitting.chapter.quest.text
        assert sitting.prompt == Ended(outcome) or sitting.prompt.kind == "fate"
        assert ("Brann" in [hero.sheet.name for hero in sitting.state.party]) == freed
    (thread,) = (one for one in read_world(campaign) if one.lore.returns == "captive")
    assert thread.settled == freed
