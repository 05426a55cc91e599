"""One position, as a screen shows it."""

from dataclasses import replace

from quickdelve.engine import Choice
from quickdelve.games.simple.rules import adventure, outlook
from quickdelve.games.simple.rules.adventure import skill_checks
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.fight import pools
from quickdelve.games.simple.rules.fight.combatants import NOBODY, Boon
from quickdelve.games.simple.rules.fight.second_phase import hearts_to_come
from quickdelve.games.simple.rules.fight.state import Fight, has_uses
from quickdelve.games.simple.schema.heroes import Power
from quickdelve.games.simple.schema.traits import ARMOR_DICE, STATS
from quickdelve.games.simple.tactics.adventure import shortlist
from quickdelve.games.simple.words import offers
from quickdelve.games.simple.words.display_names import (
    foe_names,
    hearts,
    picture_of,
)
from quickdelve.games.simple.words.hero_pages import farewells
from quickdelve.games.simple.words.monster_rules import special_badges
from quickdelve.games.simple.words.soft_spots import soft_spot_badge
from quickdelve.kit.views import Badge, Board, Figure, Offer, RoomMark, SceneView


def board(state: Adventure) -> Board:
    asked, fight = adventure.prompt(state), state.position
    choice = asked if isinstance(asked, Choice) else None
    return Board(
        _scene(state),
        tuple(_hero(state, fight, place) for place in range(len(state.party))),
        () if state.foes_unseen else _foes(fight),
        offers.question(state, choice) if choice else "",
        _offers(state, choice) if choice else (),
        state.dungeon,
        {
            number: RoomMark(room.scene.name, room.scene.picture, status == "cleared")
            for number, room, status, *_ in state.visits
        },
        state.level,
        farewells=farewells(state),
    )


def _offers(state: Adventure, choice: Choice) -> tuple[Offer, ...]:
    featured = shortlist(state, choice)
    worded = (offers.offer(state, choice, option) for option in choice.options)
    return tuple(replace(one, featured=True) if one.option in featured else one for one in worded)


def _scene(state: Adventure) -> SceneView | None:
    if (visit := state.visit) is None:
        return None
    scene = visit.room.scene
    twists = state.twists if state.foes else (*state.twists, *state.next_fight)
    plot = state.written.gm_notes if state.written and len(state.visits) == 1 else ""
    return SceneView(
        scene.name,
        scene.text,
        scene.picture,
        "fight" if visit.room.roster else scene.kind,
        (*(Badge(twist.picture, twist.name, twist.text) for twist in twists), *_progress(state)),
        () if state.foes_unseen else (*outlook.warnings(state.position), *_out_of_reach(state)),
        "\n\n".join(filter(None, (plot, scene.gm_notes))),
    )


def _progress(state: Adventure) -> tuple[Badge, ...]:
    scene, trial = state.here.room.scene, state.trial
    if not state.is_open or state.fight or scene.hazard or scene.successes == scene.setbacks == 1:
        return ()
    tallies = (
        ("⭐", "Good tries", "Get them all to pass.", trial.successes, scene.successes),
        ("💢", "Slips", "The last one ends the trying.", trial.setbacks, scene.setbacks),
    )
    return tuple(
        Badge(picture, f"{what}: {done} of {needed}", meaning, tally=(done, needed))
        for picture, what, meaning, done, needed in tallies
    )


def _out_of_reach(state: Adventure) -> list[str]:
    if not state.is_open or state.fight:
        return []
    hero = state.hero(skill_checks.still_to_try(state)[0])
    return [
        f"{hero.name}'s dice cannot reach {attempt.difficulty} for “{way.label}”; "
        "try another way, or let a friend."
        for place, way in enumerate(state.here.room.scene.approaches)
        if (attempt := skill_checks.attempt_at(state, hero.id, place)).skill
        and outlook.shortfall(skill_checks.roll_for(state, attempt))
    ]


def _hero(state: Adventure, fight: Fight, place: int) -> Figure:
    hero, now = state.party[place], fight.heroes[place]
    stats = [(pools.stat_name(stat, state.rules), f"d{hero.stat(stat)}") for stat in STATS]
    stats.append(("Armor", f"d{ARMOR_DICE[hero.armor]}" + (" + 1" if hero.shield else "")))
    race = f"{hero.race.name} " if hero.race else ""
    role = "Ally" if hero.ally else f"Level {hero.level} {race}{hero.calling.name}"
    badges = [_boon(boon) for boon in now.boons]
    if now.hidden:
        badges.append(Badge("🙈", "Hidden", "Monsters go for the others. Add a d6 to your attack."))
    if now.held_by != NOBODY:
        badges.append(Badge("✊", "Held", "You are squeezed every turn, until you break free."))
    if now.dazed:
        badges.append(Badge("😵‍💫", "Dazed", f"Take a d{now.dazed} off your next dodge."))
    if now.ward:
        badges.append(Badge("🫧", "Shielded", f"It saves you {hearts(now.ward)}."))
    badges += [_power(fight, place, power) for power in (*hero.talents, *hero.items)]
    if any(effect.change == "slip" for effect in hero.calling.effects):
        slip = hero.calling.but(name="Slip away", picture="💨")
        badges.append(_power(fight, place, slip))
    status = "" if now.wounds else "knocked out"
    most = hero.most_wounds
    return Figure(
        hero.id,
        hero.name,
        role,
        hero.picture,
        now.wounds,
        most,
        tuple(stats),
        tuple(badges),
        status,
    )


def _power(fight: Fight, hero: int, power: Power) -> Badge:
    abilities = fight.cast.abilities[hero].values()
    own = [ability for group in abilities for ability in group if ability.power.id == power.id]
    spent = bool(own) and not any(has_uses(fight, ability) for ability in own)
    return Badge(power.picture, power.name, power.text, spent)


def _boon(boon: Boon) -> Badge:
    until = {"next-roll": "next roll", "round": "this round", "fight": "whole fight"}[boon.duration]
    what = {
        "die": f"Add a d{boon.amount}",
        "tag": f"Counts as {' and '.join(boon.words)}",
        "ignore": f"Safe from {' and '.join(boon.words)}",
        "taunt": "The monsters go for you",
        "foe-attack": f"{boon.amount:+} Attack",
        "foe-defense": f"{boon.amount:+} Defense",
    }.get(boon.change, f"{boon.amount:+}")
    return Badge("🤝" if boon.is_help else "✨", boon.source, f"{what} ({until}).")


def _foes(fight: Fight) -> tuple[Figure, ...]:
    names, figures = foe_names(fight.cast.foes), []
    for foe, now in zip(fight.cast.foes, fight.foes, strict=True):
        id, monster, more = foe.id, foe.monster, hearts_to_come(foe)
        badges = [soft_spot_badge(monster)] if fight.cast.rules.ideas == "on" else []
        if more:
            badges.append(
                Badge("🔄", "More to come", f"Then it changes, with {hearts(more)} more.")
            )
        if foe.phase:
            badges.append(Badge("💢", foe.phase, "These are its last hearts."))
        badges += [*special_badges(monster, fight.cast.rules), *map(_boon, now.boons)]
        if now.stunned:
            badges.append(Badge("💫", "Stunned", "It misses its next turn."))
        if now.rallied:
            badges.append(
                Badge("🥁", "Cheered on", f"It adds a d{now.rallied} to its next Attack.")
            )
        if now.aim != NOBODY:
            badges.append(Badge("🎯", "Target", f"It goes for {fight.cast.heroes[now.aim].name}."))
        figures.append(
            Figure(
                id,
                names[id],
                "Monster" if monster.rank == "minion" else monster.rank.title(),
                picture_of(foe),
                now.wounds,
                monster.wounds,
                (("Attack", str(monster.attack)), ("Defense", str(monster.defense))),
                tuple(badges),
                "" if now.wounds else "won over" if now.won_over else "out",
                swayed=now.swayed,
                hearts_to_come=more if now.wounds else 0,
            )
        )
    return tuple(figures)
