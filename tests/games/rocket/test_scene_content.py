"""The bundled rooms are many, varied, and written so that any name can stand in them."""

import re
from collections import Counter
from typing import get_args

import pytest

from quickdelve.art.pictures import is_picture
from quickdelve.content.storytelling import MemoryKind, Theme
from quickdelve.games.rocket.rules.definitions import Monster
from quickdelve.games.rocket.rules.scenes import Role, Scene
from quickdelve.games.rocket.rules.twist_kinds import BUTTONS, MECHANICS
from quickdelve.games.rocket.schema import bundled

THEMES = bundled().all(Theme)
SCENES = bundled().all(Scene)
TWISTS = [(scene, twist) for scene in SCENES for twist in scene.twists]


def everyone_in(scene):
    arriving = [who for twist in scene.twists for who in (twist.ally, *twist.foes)]
    return [who for who in (scene.leader, scene.guard, *scene.foes, *arriving) if who]


def sentences_of(scene):
    """Each line that the scene can tell, with the slots that are filled when it is told."""
    always = {"name"} if scene.recalls else set()
    leader = always | {"leader"} if scene.is_fight else always
    lines = [(scene.text, always), (scene.aftermath, leader)]
    lines += [(line, always | {"actor"}) for line in (scene.way.success, scene.way.failure)]
    if scene.secret:
        lines.append((scene.secret.text, always | {"actor"}))
    for twist in scene.twists:
        slots = leader | {"ally"} if twist.ally else leader
        lines.append((twist.text, slots | {"actor"} if twist.trigger in BUTTONS else slots))
        lines += [(line, slots | {"actor"}) for line in (twist.success, twist.failure)]
        if twist.memory:
            doer = {"actor"} if twist.trigger in BUTTONS else set()
            lines.append((twist.memory.text, always | doer))
    return [(line, slots) for line, slots in lines if line]


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def test_there_are_enough_rooms_to_stay_fresh():
    plain = [scene for scene in SCENES if not scene.recalls]
    assert len(THEMES) >= 8
    assert len(plain) >= 160
    assert sum(scene.kind == "trap" for scene in plain) >= 30


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.id)
def test_a_theme_can_fill_several_dungeons_by_itself(theme):
    scenes = [scene for scene in SCENES if scene.theme == theme.id]
    roles = Counter(scene.role for scene in scenes)
    assert len(theme.places) >= 6
    assert {scene.kind for scene in scenes} == {"fight", "boss", "trap", "story"}
    assert min(roles[role] for role in get_args(Role)) >= 3
    assert min(roles["guardian"], roles["climax"]) >= 4


def test_every_room_has_a_twist_and_an_aftermath():
    assert [scene.id for scene in SCENES if not (scene.twists and scene.aftermath)] == []


def test_every_mechanic_is_used_and_none_in_more_than_a_fifth_of_rooms():
    rooms = Counter(kind for scene in SCENES for kind in {twist.mechanic for twist in scene.twists})
    assert set(rooms) == set(MECHANICS)
    assert {kind: count for kind, count in rooms.items() if count > len(SCENES) / 5} == {}


def test_every_monster_has_a_room():
    met = {who.monster for scene in SCENES for who in everyone_in(scene)}
    assert met | {"sellsword"} == {monster.id for monster in bundled().all(Monster)}


def test_nothing_is_said_twice():
    assert repeated(scene.name for scene in SCENES) == []
    assert repeated(place for theme in THEMES for place in theme.places) == []
    assert repeated(line for scene in SCENES for line, _ in sentences_of(scene)) == []


def test_a_room_is_read_in_a_breath():
    assert [scene.id for scene in SCENES if not 30 <= len(scene.text.split()) <= 60] == []


def test_every_slot_will_be_filled():
    assert [
        (scene.id, slot)
        for scene in SCENES
        for line, slots in sentences_of(scene)
        for slot, form in re.findall(r"\{(\w*)\.?([^}]*)\}", line)
        if slot not in slots or form not in ("", "them", "their", "themself")
    ] == []


def test_every_roll_that_a_hero_chooses_is_told_both_ways():
    rolls = [(scene.id, scene.way) for scene in SCENES if not scene.is_fight]
    rolls += [(scene.id, twist) for scene, twist in TWISTS if twist.trigger in ("save", "luck")]
    assert [room for room, roll in rolls if not (roll.success and roll.failure)] == []


def test_every_picture_can_be_drawn():
    memories = [twist.memory for _, twist in TWISTS if twist.memory]
    cast = [who for scene in SCENES for who in everyone_in(scene)]
    pictures = {thing.picture for thing in (*THEMES, *SCENES)}
    pictures |= {thing.picture for thing in (*cast, *memories) if thing.picture}
    assert [picture for picture in pictures if not is_picture(picture)] == []


@pytest.mark.parametrize("kind", get_args(MemoryKind))
def test_whatever_the_world_remembers_can_come_back_by_name(kind):
    scenes = [scene for scene in SCENES if scene.recalls == kind]
    assert len(scenes) >= 2
    assert [scene.id for scene in scenes if scene.theme or "{name}" not in scene.text] == []


def test_an_old_foe_comes_back_as_the_boss():
    rematches = [scene for scene in SCENES if scene.recalls == "foe"]
    assert {(scene.kind, scene.leader.name) for scene in rematches} == {("boss", "{name}")}


def test_a_captive_is_held_in_the_boss_room_so_that_every_ending_is_true():
    assert {scene.kind for scene in SCENES if scene.recalls == "captive"} == {"boss"}


def test_a_return_may_be_met_in_any_room():
    assert [scene.id for scene in SCENES if scene.recalls and "entrance" in scene.text] == []


def test_no_animal_is_remembered_as_a_friend_who_might_open_a_tavern():
    animals = [t for _, t in TWISTS if t.memory and t.ally and t.ally.monster == "giant-animal"]
    assert animals
    assert [twist.ally.name for twist in animals if twist.ally.name in twist.memory.name] == []
