"""A room of the family game, with all that the GM needs to run it by hand."""

from quickdelve.games.simple.print.sheets import foe_card
from quickdelve.games.simple.rules.adventure.results import (
    AVOIDED,
    FAILED,
    PASSED,
    result_of_try,
    welcome,
)
from quickdelve.games.simple.rules.adventure.room import Room, Squad
from quickdelve.games.simple.rules.adventure.state import Adventure, Visit
from quickdelve.games.simple.rules.fight.pools import TO_SPOT, stat_name
from quickdelve.games.simple.rules.hero import Hero
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.scenes import for_party
from quickdelve.games.simple.schema.traits import ARMOR_DICE, STATS, skill_named
from quickdelve.games.simple.words.display_names import hearts, persona_of, picture_of, title_of
from quickdelve.games.simple.words.rulebook import rulebook
from quickdelve.press import views
from quickdelve.press.views import Group, Outcome, Way
from quickdelve.story.narration import Persona, fill, number_word, raised

_PARTY_SIZES = range(1, 6)


def passed(state: Adventure, room: Room) -> tuple[Adventure, views.Room]:
    """The adventure with this room behind the party, and the room for paper."""
    here, scene, rules = state.dungeon.here, room.scene, state.rules
    won, lost = ("Won", "If they run") if room.roster else ("Passed", "Failed")
    ends = {PASSED: "Then" if scene.kind == "discovery" else won, FAILED: lost, AVOIDED: "No fight"}
    outcomes = [_outcome(room, place, when, rules) for place, when in ends.items()]
    if scene.won_over and room.roster and rules.ideas == "on":
        outcomes.insert(1, Outcome("Won over", _told(scene.won_over), "The same rewards."))
    outcomes[:0] = [
        Outcome("Second phase", fill(phase.text, {"monster": persona_of(squad.monster)}))
        for squad in room.roster
        if (phase := squad.monster.second_phase)
    ]
    groups = [_group(squad, len(state.players), rules) for squad in room.roster]
    twists = [Way(one.picture, one.name, one.text) for one in (*scene.twists, *room.twists)]
    first_fight = not any(visit.room.roster for visit in state.visits)
    shown = views.Room(
        here + 1,
        scene.name,
        scene.picture,
        "Finale" if state.in_finale else scene.kind,
        "",
        _told(scene.text),
        scene.gm_notes,
        " ".join(_how_it_goes(room, rules, first_fight)),
        [group for group in groups if group.count or group.scaling],
        twists + [_approach(room, place, rules) for place in range(len(scene.approaches))],
        [outcome for outcome in outcomes if outcome.text or outcome.effect],
    )
    # The party keeps the friends that it met at this door.
    state, _ = welcome(state, room.allies)
    return state.with_visit(Visit(here, room, "cleared")), shown


def _how_it_goes(room: Room, rules: HouseRules, first_fight: bool) -> list[str]:
    scene = room.scene
    told = [f"At the door: {gift.name}. {gift.text}" for gift in room.gifts]
    told += [_ally(ally, rules) for ally in room.allies]
    book = rulebook(rules)
    if room.roster and first_fight and rules.ideas == "on":
        ideas = book.rule("ideas")
        told.append(f"In every fight, a hero may {ideas.name}. {ideas.short}")
    if any(len(set(squad.epithets)) > 1 for squad in room.roster):
        told.append(book.rule("epithets").short.replace("**", ""))
    good, bad = _tries(scene.successes, "good"), _tries(scene.setbacks, "failed")
    if scene.hazard:
        told.append("Every hero tries once. They pass if at least half of them succeed.")
    elif scene.approaches and room.roster:
        told.append(f"They can skip the fight with {good}. It starts after {bad}.")
    elif scene.approaches and any(way.skill for way in scene.approaches):
        told.append(f"Take turns. It takes {good}, before {bad}.")
    water = [
        squad.monster.numbers.water_die
        for squad in room.roster
        if scene.water and "hides-in-water" in squad.monster.specials
    ]
    if water or (scene.ambush and room.roster):
        number = " + ".join([str(TO_SPOT), *sorted(water, key=lambda die: int(die[1:]))[-1:]])
        told.append(f"Ambush! {book.rule('ambush', to_spot=number).short}")
    return told


def _tries(count: int, how: str) -> str:
    return f"{number_word(count)} {how} {'try' if count == 1 else 'tries'}"


def _group(squad: Squad, heroes: int, rules: HouseRules) -> Group:
    foe = squad.against(heroes)
    monster = foe.monster.but(name=title_of(foe), picture=picture_of(foe))
    scaling = [
        f"{what}: {', '.join(str(for_party(numbers, size)) for size in _PARTY_SIZES)}."
        for what, numbers in (
            ("how many", squad.counts),
            ("Wounds", squad.wounds),
            ("it is", squad.epithets),
        )
        if len(set(numbers)) > 1
    ]
    return Group(
        foe_card(monster, rules),
        for_party(squad.counts, heroes),
        " ".join(f"For 1 to 5 heroes, {line}" for line in scaling),
    )


def _approach(room: Room, place: int, rules: HouseRules) -> Way:
    way = room.scene.approaches[place]
    rule, picture = "No roll.", "💡"
    if way.skill:
        skill = skill_named(way.skill, room.skills or ())
        stat = stat_name(way.stat or skill.stat, rules)
        rule, picture = f"{stat} + {skill.name}, {room.difficulty(way)}.", skill.picture
    outcomes = [
        _outcome(room, result_of_try(place, worked), when, rules)
        for worked, when in ((True, "Yes" if way.skill else "Then"), (False, "No"))
        if worked or way.skill
    ]
    picture = way.picture or picture
    return Way(picture, way.label, rule, [one for one in outcomes if one.text or one.effect])


def _outcome(room: Room, place: int, when: str, rules: HouseRules) -> Outcome:
    result, effects = room.scene.results[place], []
    if result.wounds:
        who = "The hero" if place > AVOIDED else "Everyone"
        effects.append(f"{who} loses {hearts(result.wounds)}.")
    for spoils in room.spoils:
        if spoils.result == place:
            effects += [f"{raised(item.name)}: {item.text}" for item in spoils.treasure]
            effects += [_ally(spoils.ally, rules)] if spoils.ally else []
            if pet := spoils.pet:
                effects.append(f"A pet to name: the {pet.name.lower()}. {pet.text}")
    if result.next_fight:
        effects.append(f"In the next fight: {result.next_fight.text or result.next_fight.name}")
    return Outcome(when, _told(result.text), " ".join(effects))


def _ally(ally: Hero, rules: HouseRules) -> str:
    dice = [f"{stat_name(stat, rules)} d{ally.stat(stat)}" for stat in STATS]
    dice += [f"{ally.about(skill).name} d{ally.skill(skill)}" for skill in ally.calling.skills]
    dice.append(f"armor d{ARMOR_DICE[ally.armor]}" + "+1" * ally.shield)
    return f"{raised(ally.name)} joins, with {hearts(ally.most_wounds)}: {', '.join(dice)}."


def _told(template: str) -> str:
    """Paper cannot know who will roll, so the words say "the hero"."""
    return fill(template, {"hero": Persona("hero", False, "they")})
