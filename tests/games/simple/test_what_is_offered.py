"""Which talents and treasure players are offered, and what retiring one means."""

from collections import Counter

from quickdelve.games.simple.rules.hero import new_hero, starting_talents
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema import bundled
from quickdelve.games.simple.schema.heroes import HeroClass, Talent, Treasure
from quickdelve.games.simple.schema.scenes import Scene


def test_every_class_has_enough_talents():
    offered = Counter(talent.class_id for talent in bundled().all(Talent) if not talent.retired)
    assert min(offered.values()) >= 12


def test_nothing_retired_is_handed_out():
    library = bundled()
    retired = {one.id for kind in (Talent, Treasure) for one in library.all(kind) if one.retired}
    results = [result for scene in library.all(Scene) for result in scene.results]
    given = {id for result in results for id in result.treasure}
    for calling in library.all(HeroClass):
        first_picks = {talent.id for talent in starting_talents(library, calling.id)}
        assert len(first_picks) >= 2
        given |= {calling.ready_made.power, *first_picks}
    assert given & retired == set()


def test_a_retired_first_pick_can_still_be_asked_for():
    cleric = new_hero(bundled(), HouseRules(), "hero-1", "cleric", power="bless")
    assert [talent.id for talent in cleric.talents] == ["bless"]
