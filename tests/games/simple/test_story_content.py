"""The bundled adventures and scenes hang together, and suit a child who cannot read."""

import re
from collections import Counter
from random import Random
from typing import get_args

import pytest

from quickdelve.art.pictures import is_picture
from quickdelve.content.storytelling import Theme
from quickdelve.games.simple.rules.adventure.room import as_written
from quickdelve.games.simple.rules.fight.second_phase import hearts_to_come
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.monsters import MOST_HEARTS_SHOWN, Monster, Special
from quickdelve.games.simple.schema.scenes import Scene, WrittenAdventure
from quickdelve.games.simple.schema.traits import SKILLS
from quickdelve.story.freshness import Seen
from quickdelve.story.world import Lore, pick_scene

PACK = bundled()
SCENES = PACK.all(Scene)
CAMPAIGN = sorted(PACK.all(WrittenAdventure), key=lambda adventure: adventure.level)
WRITTEN = [id for adventure in CAMPAIGN for id in adventure.scenes]
GENERATED = [scene for scene in SCENES if scene.id not in WRITTEN]


def scenes_of(adventure):
    return [PACK.get(Scene, id) for id in adventure.scenes]


def values(part, key):
    """Every value stored under `key`, however deep."""
    if isinstance(part, dict):
        yield from [part[key]] if part.get(key) else []
        part = tuple(part.values())
    if isinstance(part, tuple):
        for inner in part:
            yield from values(inner, key)


def test_ten_adventures_lead_from_one_to_the_next():
    assert [adventure.level for adventure in CAMPAIGN] == list(range(1, 11))
    assert [adventure.next for adventure in CAMPAIGN] == [*(one.id for one in CAMPAIGN[1:]), None]
    assert len(set(WRITTEN)) == len(WRITTEN)


def test_the_campaign_opens_with_lizardfolk_in_the_water():
    first, *_, finale = scenes_of(CAMPAIGN[0])
    assert first.water
    assert first.monsters[0].monster == "lizardfolk-warrior"
    assert PACK.get(Monster, finale.monsters[0].monster).picture == "drawn:lizardfolk-champion"


@pytest.mark.parametrize("adventure", CAMPAIGN, ids=lambda adventure: adventure.id)
def test_an_adventure_has_every_kind_of_scene_and_a_way_round_a_fight(adventure):
    scenes = scenes_of(adventure)
    assert all((adventure.gm_notes, adventure.won, adventure.lost, adventure.recap))
    assert {"fight", "challenge", "hazard"} <= {scene.kind for scene in scenes}
    assert any(scene.monsters and scene.approaches for scene in scenes[:-1])
    assert any(result.treasure for scene in scenes for result in scene.results)
    assert scenes[-1].kind == "fight"


def test_a_written_challenge_has_an_approach_for_every_stat():
    for scene in (PACK.get(Scene, id) for id in WRITTEN):
        stats = {way.stat or SKILLS[way.skill].stat for way in scene.approaches if way.skill}
        if stats and not scene.monsters:
            assert len(stats) == 4, scene.id


@pytest.mark.parametrize("theme", PACK.all(Theme), ids=lambda theme: theme.id)
def test_a_theme_can_fill_whole_dungeons(theme):
    scenes = [scene for scene in GENERATED if scene.theme == theme.id]
    kinds = Counter("finale" if scene.finale else scene.kind for scene in scenes)
    assert len(theme.places) >= 6
    assert len(scenes) >= 16
    assert kinds["finale"] >= 3
    assert kinds["fight"] >= 6
    assert min(kinds["challenge"], kinds["hazard"]) >= 2


def test_there_are_enough_scenes_and_the_past_comes_back():
    recalled = Counter(scene.recalls for scene in GENERATED if not scene.theme)
    assert len(GENERATED) >= 74
    assert recalled >= Counter(foe=3, friend=5, debt=1, quest=1)
    assert len({scene.name for scene in SCENES}) == len(SCENES)


def test_a_returning_foe_leads_the_finale():
    for scene in GENERATED:
        if scene.recalls == "foe":
            assert (scene.finale, scene.monsters[0].name) == (True, "{name}"), scene.id


def test_whoever_comes_back_is_named_everywhere():
    for scene in (scene for scene in GENERATED if scene.recalls):
        lore = Lore(kind="person", name="the Dark", returns=scene.recalls)
        told = pick_scene([[scene]], lore, [], Seen(), Random(1))
        assert "he Dark" in told.text, scene.id
        assert "{name" not in told.model_dump_json(), scene.id


def test_every_monster_is_met_somewhere():
    met = {group.monster for scene in SCENES for group in scene.monsters}
    assert met == {monster.id for monster in PACK.all(Monster)}


def fights(scene):
    """At each of its levels, its monsters for 1 to 5 heroes."""
    for level in scene.levels if scene.monsters else ():
        room = as_written(scene, PACK, HouseRules(), level)
        yield [room.foes(heroes) for heroes in range(1, 6)]


def test_a_bigger_party_never_meets_a_smaller_fight():
    for scene in SCENES:
        for by_size in fights(scene):
            sizes = [sum(foe.monster.wounds for foe in foes) for foes in by_size]
            assert sizes == sorted(sizes), scene.id
            assert sizes[0] < sizes[2] < sizes[4], scene.id


def test_no_monster_shows_more_than_eight_hearts_at_a_time():
    for scene in SCENES:
        for foe in (foe for by_size in fights(scene) for foes in by_size for foe in foes):
            assert max(foe.monster.wounds, hearts_to_come(foe)) <= MOST_HEARTS_SHOWN, scene.id


def test_no_scene_changes_the_numbers_on_a_card():
    for scene in SCENES:
        assert not any(g.attack or g.defense or g.wounds for g in scene.monsters), scene.id


def test_the_bestiary_is_big_and_every_monster_has_a_soft_spot():
    monsters = PACK.all(Monster)
    assert sum(not monster.proper for monster in monsters) >= 60
    assert [monster.id for monster in monsters if not (monster.soft_spot and monster.text)] == []
    assert {one for monster in monsters for one in monster.specials} == set(get_args(Special))


def test_every_finale_has_a_second_phase_or_a_trick_of_the_room():
    for scene in (scene for scene in SCENES if scene.finale and scene.monsters):
        assert scene.twists or PACK.get(Monster, scene.monsters[0].monster).second_phase, scene.id


@pytest.mark.parametrize("level", range(1, 11))
def test_every_theme_has_fights_and_finales_at_every_level(level):
    for theme in PACK.all(Theme):
        met = [s for s in GENERATED if s.theme in (theme.id, None) and level in s.levels]
        kinds = Counter(s.finale for s in met if s.monsters and not (s.recalls or s.reserved))
        assert kinds[False] >= 4 and kinds[True] >= 2, theme.id
    goblins = (s for s in GENERATED if level in s.levels and not s.finale)
    assert any(group.monster == "goblin" for s in goblins for group in s.groups_at(level))


def test_a_child_can_pick_every_approach_by_its_picture():
    for scene in SCENES:
        pictures = [way.picture for way in scene.approaches]
        assert all(pictures), scene.id
        assert len(set(pictures)) == len(pictures), scene.id
        assert [p for p in values(scene.model_dump(), "picture") if not is_picture(p)] == []


def test_whatever_happens_there_is_something_short_to_read_aloud():
    for scene in SCENES:
        rolled = [way for way in scene.approaches if way.skill]
        results = [way.success for way in scene.approaches] + [way.failure for way in rolled]
        results += [scene.success] if rolled or scene.kind != "challenge" else []
        results += [scene.avoided if scene.monsters else scene.failure] if rolled else []
        assert all(result.text for result in results), scene.id
        assert scene.gm_notes, scene.id
        assert len(scene.text.split()) <= 60, scene.id


def test_every_try_names_the_hero_who_made_it():
    for scene in SCENES:
        told = (result.text for way in scene.approaches for result in (way.success, way.failure))
        assert [text for text in told if text and "{hero}" not in text] == [], scene.id


def test_only_an_approach_speaks_of_the_hero_who_tried():
    slots = re.compile(r"\{([\w.]+)\}")
    for scene in SCENES:
        known = {"name", "name.them", "name.their"} if scene.recalls else set()
        assert set(slots.findall(scene.model_dump_json(exclude={"approaches"}))) <= known, scene.id
        known |= {"hero", "hero.them", "hero.their"}
        assert set(slots.findall(scene.model_dump_json())) <= known, scene.id
