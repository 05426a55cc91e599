"""Effects at work: the actions that powers offer, and what their triggers set off."""

from collections.abc import Iterator, Sequence

from quickdelve.engine import Event, Option
from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.rules.fight.combatants import NOBODY, PET, Ability, boon_of
from quickdelve.games.simple.rules.fight.monster_hearts import wear_down
from quickdelve.games.simple.rules.fight.play import Play, with_boon
from quickdelve.games.simple.rules.fight.specials.blades_silver_magic import can_harm
from quickdelve.games.simple.rules.fight.state import Position, has_uses, is_met, standing
from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.heroes import Weapon


def actions(fight: Position, hero: int) -> Iterator[Option]:
    """Each way that the hero can use a power as their action now."""
    cast = fight.cast
    for ability in cast.abilities[hero].get("action", ()):
        terms = ability.terms
        if not has_uses(fight, ability) or terms.cost >= fight.heroes[hero].wounds:
            continue
        if terms.change == "free" and all(now.held_by == NOBODY for now in fight.heroes):
            continue
        option = Option("use", cast.heroes[hero].id, ability.power.id)
        if picks(ability) == "foe":
            foes = (foe for foe in standing(fight.foes) if is_met(terms.when, fight, hero, foe))
            yield from (option._replace(target=cast.foes[foe].id) for foe in foes)
        elif not is_met(terms.when, fight, hero, toughest(fight)):
            continue
        elif picks(ability) == "friend":
            yield from (option._replace(target=cast.heroes[f].id) for f in friends(fight, hero))
        else:
            yield option


def picks(ability: Ability) -> str:
    """What an action is aimed at: "foe", "friend" or nothing."""
    targets = [effect.target for effect in ability.effects]
    return "foe" if "foe" in targets else "friend" if "friend" in targets else ""


def friends(fight: Position, hero: int) -> list[int]:
    """The others who stand, from the next in the line-up. A lone hero is their own friend."""
    others = [friend for friend in standing(fight.heroes) if friend != hero]
    return sorted(others, key=lambda friend: friend < hero) or [hero]


def toughest(fight: Position) -> int:
    """The monster that an attack on them all is rolled against."""
    return max(standing(fight.foes), key=lambda foe: fight.cast.foes[foe].monster.defense)


def weapon_for(fight: Position, hero: int, foe: int, ability: Ability | None) -> Weapon:
    if ability and ability.terms.save == "spell":
        return pools.SPELL
    return pools.best_weapon(fight, hero, foe)


def harms(fight: Position, hero: int, foe: int, ability: Ability, effect: Effect) -> bool:
    """Harm counts as its own tags, or else as the weapon or spell that deals it."""
    if "needs-magic" not in fight.cast.foes[foe].monster.specials:
        return True
    tags = effect.tags or pools.tags_of(weapon_for(fight, hero, foe, ability))
    return can_harm(fight, hero, foe, tags)


def set_off(play: Play, trigger: str, hero: int, foe: int = NOBODY, strong: bool = False) -> None:
    """Whatever this hero has with this trigger happens, if it can."""
    for ability in play.cast.abilities[hero].get(trigger, ()):
        if play.outcome or not play.heroes[hero].wounds or not has_uses(play, ability):
            continue
        aimed = foe if foe != NOBODY and trigger != "fells" else standing(play.foes)[0]
        when = ability.terms.when
        concerned = aimed if foe == NOBODY else foe
        met = strong if when == "strong-hit" else is_met(when, play, hero, concerned)
        if met and (picks(ability) != "foe" or play.foes[aimed].wounds):
            play.spend(ability)
            take_effect(play, hero, ability, aimed)


def take_effect(
    play: Play, hero: int, ability: Ability, foe: int = NOBODY, friend: int = NOBODY
) -> None:
    cast = play.cast
    if friend == NOBODY:
        friend = friends(play, hero)[0]
    target = ""
    if picked := picks(ability):
        target = cast.foes[foe].id if picked == "foe" else cast.heroes[friend].id
    kind = "power"
    if ability.power in cast.twists:
        kind = "twist-used" if ability.terms.trigger == "action" else "twist"
        kind = "pet-helps" if ability.power.id == PET else kind
    play.events.append(Event(kind, cast.heroes[hero].id, target, ability.power.id))
    felled = []
    for effect in ability.effects:
        if effect.target in ("foe", "foes"):
            for aimed in _chosen(standing(play.foes), effect.target == "foes", foe):
                if _on_foe(play, hero, aimed, ability, effect):
                    felled.append(aimed)
        else:
            one = hero if effect.target == "self" else friend
            for helped in _chosen(standing(play.heroes), effect.target == "party", one):
                _on_hero(play, helped, ability, effect)
    if felled:
        set_off(play, "fells", hero, felled[0])


def _chosen(side: Sequence[int], everyone: bool, one: int) -> Sequence[int]:
    return side if everyone else [place for place in side if place == one]


def _on_foe(play: Play, hero: int, foe: int, ability: Ability, effect: Effect) -> bool:
    """Whether it felled the monster."""
    now = play.foes[foe]
    if effect.change == "wound":
        if not harms(play, hero, foe, ability, effect):
            play.hero_does("no-harm", hero, foe)
            return False
        play.foe_does("foe-wounded", foe, amount=min(effect.amount, now.wounds))
        return wear_down(play, foe, effect.amount)
    if effect.change == "sway":
        play.foe_does("foe-swayed", foe, amount=min(effect.amount, now.wounds))
        wear_down(play, foe, effect.amount, by_idea=True)
        return False
    if effect.change == "stun":
        play.foes[foe] = now._replace(stunned=True)
    else:
        play.foes[foe] = now._replace(boons=with_boon(now.boons, boon_of(ability.power, effect)))
    return False


def _on_hero(play: Play, hero: int, ability: Ability, effect: Effect) -> None:
    now = play.heroes[hero]
    match effect.change:
        case "ward":
            play.heroes[hero] = now._replace(ward=max(now.ward, effect.amount))
        case "hide":
            play.heroes[hero] = now._replace(hidden=now.held_by == NOBODY)
        case "free":
            if now.held_by != NOBODY:
                play.free(hero, "escaped")
        case "act-again":
            play.to_act = (hero, *play.to_act)
        case _:
            play.give(hero, boon_of(ability.power, effect))
