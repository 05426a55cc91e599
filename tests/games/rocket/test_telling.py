"""The story reads as if someone had written it."""

import re
from random import Random

import pytest

from quickdelve.content.storytelling import Memory, Phrases
from quickdelve.dungeon import rooms
from quickdelve.engine import Choice, Ended, Event, Roll
from quickdelve.games.rocket.host import HOST
from quickdelve.games.rocket.rules.carryover import Bygone, recalled
from quickdelve.games.rocket.rules.definitions import Object
from quickdelve.games.rocket.rules.room import as_written
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.games.rocket.story.prices import forewarned
from quickdelve.games.rocket.words.pronouns import Mention, with_pronouns
from quickdelve.kit.setup import Setup
from quickdelve.story.freshness import Seen
from quickdelve.story.narration import Narrator, Persona
from quickdelve.story.world import Lore, bringing_back, pick_scene
from tests.support.rocket import Table, delve, party, scene, written

STAGE = {
    "ada": Mention(Persona("Ada", True, "she"), ["Ada"]),
    "eve": Mention(Persona("Eve", True, "she"), ["Eve"]),
    "bo": Mention(Persona("Bo (Jr.)", True, "he"), ["Bo (Jr.)"]),
    "kit": Mention(Persona("Kit", True, "they"), ["Kit"]),
    "orc": Mention(Persona("first orc", False), ["the first orc"], "the orc"),
}


def tells(table, id):
    """Whether the story holds one of a phrase's lines, whatever fills its slots."""
    lines = HOST.bundled().get(Phrases, id).lines
    patterns = (".+".join(map(re.escape, re.split(r"\{.*?\}(?:'s)?", line))) for line in lines)
    return any(re.search(pattern, table.story) for pattern in patterns)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Ada swings. Ada misses.", "Ada swings. She misses."),
        ("Bo (Jr.) waits. Ada points at Bo (Jr.).", "Bo (Jr.) waits. Ada points at him."),
        ("Ada falls. Color fills Ada's face.", "Ada falls. Color fills her face."),
        ("Ada heals Eve. Eve stands.", "Ada heals Eve. Eve stands."),
        ("Ada waits. Ada and Kit run.", "Ada waits. Ada and Kit run."),
        ("Kit swings. Kit misses.", "Kit swings. Kit misses."),
        ("Kit hits the first orc. The first orc falls.", "Kit hits the first orc. The orc falls."),
    ],
)
def test_a_name_is_not_said_again_if_less_can_mean_nobody_else(text, told):
    assert with_pronouns(text, STAGE, [])[0] == told


def test_a_lone_leader_is_introduced_in_full_and_then_called_something_shorter():
    leader = {"monster": "ogre", "name": "the Horned Huntsman"}
    story = scene(["warrior"], dice=[1], kind="fight", leader=leader).melee("warrior", "ogre").story
    assert re.findall(r"(Horned )?Huntsman", story)[:2] == ["Horned ", ""]


def test_a_lone_foe_that_the_room_has_shown_is_not_announced():
    assert scene(["warrior"], ["ogre"], text="An ogre sleeps.").story == "An ogre sleeps."


def test_one_of_a_crowd_goes_by_its_noun():
    crowd = [{"monster": "orc", "called": "thin soldier"}] * 2
    names = [foe.name for foe in scene(["warrior"], crowd).board.foes]
    assert names == ["Bigger soldier", "Smaller soldier"]


def test_the_deed_is_told_before_a_result_that_needs_it():
    way = {"label": "rolls him over", "success": "The snoring stops."}
    room = scene(["thief"], dice=[1], way=way).do("try", "thief")
    assert "Brann rolls him over. The snoring stops." in room.story


def test_a_danger_that_comes_round_again_is_told_only_when_it_bites():
    twist = {"mechanic": "hazard", "label": "Gas", "text": "Gas flares.", "success": "It misses."}
    twist["failure"] = "It burns {actor}."
    fight = scene(["knight"], ["dragon"], dice=[1, 1, 1] * 2, twists=[twist])
    fight.melee("knight", "dragon").melee("knight", "dragon")
    assert (fight.story.count("Gas flares"), fight.story.count("It misses")) == (1, 1)
    assert "Gas flares. It burns" in fight.roll(1, 1, 6).melee("knight", "dragon").story


def test_a_charmed_boss_has_a_scene_of_its_own_before_the_aftermath():
    lair = written(kind="boss", leader={"monster": "ogre", "name": "Grell"}, aftermath="Dust.")
    fight = delve(["wizard"], [lair], dice=[3, 6]).cast("charm", at="ogre")
    assert tells(fight, "charm-boss")
    assert tells(fight, "dismissed-boss")
    assert fight.story.endswith("Dust.")


def test_a_lesser_foe_is_sent_off_after_the_aftermath():
    fight = scene(["wizard"], ["orc"], dice=[3, 6], aftermath="Dust.").cast("charm", at="orc")
    assert "the orc" in fight.story.partition("Dust.")[2].lower()


def test_the_last_hero_makes_a_stand_and_falls_in_other_words():
    fight = scene(["warrior", "thief", "cleric"], ["ogre"], dice=[6, 6, 6]).melee("warrior", "ogre")
    assert not tells(fight, "last-stand")
    assert tells(fight.melee("thief", "ogre"), "last-stand")
    assert tells(fight.melee("cleric", "ogre"), "felled-hero-last")


def test_the_dead_have_a_farewell_that_suits_their_calling():
    room = scene(["cleric", "thief"], dice=[6]).do("try", "cleric").do("die", "cleric")
    assert tells(room, "farewell-priest")


def test_an_object_that_nobody_can_carry_is_a_ruling_and_not_part_of_the_story():
    room = scene(["thief+magic-sword"], dice=[1], treasure="healing-potion").do("try", "thief")
    assert "Potion" not in room.story
    assert any("Healing Potion lies here" in line.text for line in room.lines)


@pytest.mark.parametrize("seed", range(6))
def test_no_slot_is_left_unfilled_in_a_careless_campaign(seed):
    random, library, seen, state = Random(seed), HOST.bundled(), Seen(), None
    narrator, told = Narrator(library, random), []
    for _ in range(5):
        state, events = HOST.begin(Setup(), library, random, state)
        told += HOST.narrate(state, events, state, narrator)
        world = [Lore.of(bygone.memory) for bygone in state.past]
        while not isinstance(prompt := HOST.game.prompt(state), Ended):
            if isinstance(prompt, Roll):
                answer = prompt.read(prompt.throw(random)).outcome
            elif isinstance(prompt, Choice):
                bold = [one for one in prompt.options if one.verb not in ("leave", "turn-back")]
                answer = random.choice(bold or prompt.options)
            else:
                tiers = HOST.candidates(state, prompt, library, random)
                answer = as_written(pick_scene(tiers, None, world, seen, random), library)
            before, (state, events) = state, HOST.game.step(state, answer)
            told += HOST.narrate(before, events, state, narrator)
    assert len(told) > 50
    assert [line.text for line in told if "{" in line.text] == []


def lair(id):
    return HOST.bundled().get(Scene, id)


def test_a_ward_that_was_broken_beforehand_is_still_told_by_the_rooms_trick():
    state, _ = HOST.begin(Setup(party=party("warrior")), HOST.bundled(), Random(0), None)
    room = forewarned(as_written(lair("lair-the-spool"), HOST.bundled()))
    table = Table(state._replace(dungeon=rooms.corridor(1)))._after(HOST.game.step, room)
    assert "Brann puts down every weapon, and asks. “It's for,” says Mother Hush." in table.story


def test_the_story_says_who_struck_a_villain_down():
    table = delve(["warrior"], [lair("lair-top-copy")])
    table.overrule("set", who="foe-1", number="hp", value=1).melee("warrior", "the-receiver")
    assert tells(table.roll(1), "last-blow")
    assert "Brann" in table.story.split("The last clause gives way")[0][-70:]


@pytest.mark.parametrize(
    "event",
    [Event("walked", text="back"), Event("called", "hero-1", using="search", text="failure")],
)
def test_what_moves_nothing_on_is_kept_with_the_dice(event):
    table = scene(["thief"], ["orc"])
    lines = HOST.narrate(table.state, [event], table.state, table.narrator)
    assert {line.kind for line in lines} == {"ruling"}


def test_every_object_that_is_used_has_words_of_its_own():
    library = HOST.bundled()
    used = {one.id for one in library.all(Object) if one.trigger != "always"}
    told = {re.sub(r"^used-|-(at|all|self)$", "", one.id) for one in library.all(Phrases)}
    assert used <= told


def test_a_scene_brings_back_the_one_it_was_given_whatever_other_names_its_words_hold():
    past = [Bygone(Memory(kind="foe", name=name, text="")) for name in ("Old Mother", "Moth")]
    lair = written(kind="boss", leader="ogre", recalls="foe", text="{name} has an old mother.")
    named = bringing_back(Lore.of(past[1].memory), [lair], Seen(), Random(0))
    assert recalled(past, named) == recalled(past, named.but(text="Rewritten.")) == past[1]
