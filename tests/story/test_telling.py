from collections import Counter
from random import Random

from quickdelve.art.pictures import is_picture
from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene, Phrases
from quickdelve.story import oracles
from quickdelve.story.freshness import Seen
from quickdelve.story.lorebook import StoryDie, lorebook
from quickdelve.story.narration import Narrator, Persona, fill
from quickdelve.story.world import Lore, pick_scene


class Loaded(Random):
    def __init__(self, *faces):
        self.faces = list(faces)

    def randint(self, *_):
        return self.faces.pop(0)


def test_a_name_that_looks_like_a_slot_stays_as_typed():
    roles = {"actor": Persona("{target}"), "target": Persona("orc", proper=False)}
    assert fill("{actor} trips. {target.a} laughs.", roles) == "{target} trips. An orc laughs."


def test_every_wording_is_used_before_one_comes_again():
    narrator = Narrator(Library([Phrases(id="hit", lines=("A.", "B.", "C."))]), Random(1))
    lines = [narrator.say("hit-with-axe", "hit") for _ in range(6)]
    assert sorted(lines[:3]) == ["A.", "B.", "C."]
    assert lines[3:] == lines[:3]


def test_a_fresh_scene_that_fits_less_beats_a_stale_one():
    assert Seen(["a"]).freshest([["a"], ["b"]], str, Random(1)) == "b"


def test_what_another_campaign_showed_is_put_off():
    assert Seen([], elsewhere=["a", "c"]).freshest([["a", "b", "c"]], str, Random(1)) == "b"


def test_when_all_is_stale_the_oldest_comes_round():
    assert Seen(["b", "a", "c"]).freshest([["a", "b"], ["c"]], str, Random(1)) == "a"


def test_a_promised_foe_comes_back_by_name():
    plain = BaseScene(id="hall", name="A hall", text="Dust.")
    again = BaseScene(id="again", name="{name} Again", text="{name} waits.", recalls="foe")
    widow = Lore(kind="thread", name="the Toll Widow", returns="foe")
    scene = pick_scene([[plain, again]], widow, [], Seen(), Random(1))
    assert (scene.name, scene.text) == ("The Toll Widow Again", "The Toll Widow waits.")
    assert pick_scene([[again, plain]], None, [], Seen(), Random(1)) == plain


def test_the_oracle_says_yes_as_often_as_its_odds():
    for odds, yeses in oracles.ODDS.items():
        answers = Counter(oracles.yes_or_no(odds, Loaded(face, 3)).text for face in range(1, 7))
        assert answers == {"Yes.": yeses, "No.": 6 - yeses}
    assert oracles.yes_or_no("even", Loaded(1, 6)).text == "Yes, but…"


def test_a_close_either_or_is_a_compromise():
    assert oracles.either_or("talk", "run", Loaded(2, 5)).text == "“run”."
    assert "mostly “talk”" in oracles.either_or("talk", "run", Loaded(4, 3)).text
    assert "as much" in oracles.either_or("talk", "run", Loaded(3, 3)).text


def test_there_are_at_least_54_story_dice_each_with_a_picture_and_caption():
    faces = lorebook().all(StoryDie)
    assert len({face.picture for face in faces}) == len({face.name for face in faces}) >= 54
    assert all(is_picture(face.picture) for face in faces)
