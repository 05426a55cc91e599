"""For the search for best play: forget what cannot matter in a fight with nothing after it."""

from quickdelve.games.rocket.rules.abilities import mends, ready
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.fighters import Fighter


def merged(scene: Encounter) -> Encounter:
    if scene.outcome:
        fighters = [_only_whether_it_fell(one) for one in scene.fighters]
    elif not scene.pending:
        fighters = _heroes(scene) + _foes(scene.foes)
    elif scene.pending[0].kind == "melee":
        # The round is about to end, so only the one who rolls need remember having acted.
        rolling = scene.pending[0].actor
        fighters = [
            one._replace(acted=False) if one.acted and one.id != rolling else one
            for one in scene.fighters
        ]
    else:
        return scene
    return Encounter(scene.book, tuple(fighters), *scene[2:])


def _only_whether_it_fell(one: Fighter) -> Fighter:
    return Fighter(one.id, one.side, one.sheet, min(1, one.hp) if one.side == "hero" else 0)


def _heroes(scene: Encounter) -> list[Fighter]:
    heroes = [_pooled(scene, hero) if hero.mp or hero.pool else hero for hero in scene.heroes]
    if all(hero.hp for hero in heroes) or _can_raise(scene):
        return heroes
    return [hero if hero.hp else _only_whether_it_fell(hero) for hero in heroes]


def _pooled(scene: Encounter, caster: Fighter) -> Fighter:
    """Points and pool are one, and too few for any spell are none."""
    points = caster.mp + caster.pool
    if all(points < spell.cost for spell in scene.book.spells):
        points = 0
    return caster._replace(mp=points, pool=0) if caster.pool or caster.mp != points else caster


def _can_raise(scene: Encounter) -> bool:
    powers = [power for hero in scene.heroes if hero.hp for _, power in ready(hero, "action")]
    return any(map(mends, (*powers, *scene.book.spells)))


def _foes(foes: list[Fighter]) -> list[Fighter]:
    """Foes who are alike can change places."""
    if len(foes) == 1:
        return foes
    placed = []
    for foe in foes:
        alike = [other for other in foes if other.sheet == foe.sheet]
        twin = sorted(alike, key=lambda one: (one.hp, one.status, one.conditions))[alike.index(foe)]
        placed.append(twin if twin is foe else twin._replace(id=foe.id))
    return placed
