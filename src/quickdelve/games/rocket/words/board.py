"""One position, as the screens show it."""

from collections import Counter
from dataclasses import replace

from quickdelve.art.epithets import with_epithet
from quickdelve.art.labels import signed
from quickdelve.engine import Choice
from quickdelve.games.rocket.rules import adventure
from quickdelve.games.rocket.rules.fighters import Condition, Fighter
from quickdelve.games.rocket.rules.house_rules import HouseRules
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.rules.twist_kinds import BUTTONS
from quickdelve.games.rocket.words.display_names import Cast, with_its_epithet
from quickdelve.games.rocket.words.effects import LASTS, STATS, effects_words, twist_words
from quickdelve.games.rocket.words.offers import offers, question
from quickdelve.games.rocket.words.rulebook import marks_of, rule_of, rulebook, twist_kind
from quickdelve.kit.views import Badge, Board, Figure, RoomMark, SceneView
from quickdelve.story.narration import fill, raised


def board(state: Adventure) -> Board:
    cast, asked = Cast(state), adventure.prompt(state)
    choice = asked if isinstance(asked, Choice) else None
    here = state.here
    rooms = [*state.rooms, here] if here else state.rooms
    return Board(
        _scene(cast, here) if here else None,
        tuple(_one_of_ours(cast, one) for one in state.now.fighters if one.side != "foe"),
        tuple(_figure(cast, foe) for foe in state.now.foes),
        question(state, choice) if choice else "",
        offers(state, choice) if choice else (),
        state.dungeon,
        {
            room.number: RoomMark(room.scene.name, room.scene.picture, room.cleared)
            for room in rooms
        },
        0 if state.single else state.level,
    )


def _scene(cast: Cast, room: Room) -> SceneView:
    scene, state = room.scene, cast.state
    boss = room.number == state.dungeon.boss and not state.single
    twists = () if room.cleared else (*_danger(state, room), *_twists(cast, room))
    return SceneView(scene.name, scene.text, scene.picture, "boss" if boss else scene.kind, twists)


def _danger(state: Adventure, room: Room) -> list[Badge]:
    if room.scene.is_fight:
        return []
    against = f" against difficulty {room.difficulty}".replace("-", "−") if room.difficulty else ""
    rule = f"One hero saves{against}. On a failure {effects_words(room.scene.way.penalty)}"
    again = room.scene.kind == "trap" and state.now.book.rules.traps == "each-tries"
    rule += ", and another must try." if again else ", and the party goes on."
    if room.scene.kind == "story":
        return [Badge("👣", "The way on", rule)]
    return [Badge("💀", "Death trap", rule) if room.difficulty > 0 else Badge("🪤", "Trap", rule)]


def _twists(cast: Cast, room: Room) -> list[Badge]:
    badges = []
    for place, feature in enumerate(room.features):
        twist, mechanic = feature.twist, twist_kind(feature.twist.mechanic)
        label = mechanic.name
        if twist.trigger not in BUTTONS:
            label = fill(twist.label, cast.roles(using=f"twist/{place}"))
        if twist.trigger == "timer" and not feature.spent:
            label += f" ({twist.rounds - cast.state.now.clock} to go)"
        rule = twist_words(feature, room.scene.is_fight, any(foe.leader for foe in room.foes))
        lingers = twist.mechanic in ("terrain", "dead-magic")
        badges.append(Badge(mechanic.picture, label, rule, feature.spent and not lingers))
    return badges


def _one_of_ours(cast: Cast, one: Fighter) -> Figure:
    (rested,) = adventure.restored([one])
    at_home = _figure(cast, rested._replace(side=one.side))
    return replace(_figure(cast, one, cast.state.now.in_fight), rested=at_home)


def _figure(cast: Cast, one: Fighter, in_fight: bool = False) -> Figure:
    sheet = one.sheet
    save = sheet.save + one.total("save", "all-rolls")
    stats = (
        [("Fight", one.fight), ("Save", save)]
        if save or one.side == "hero"
        else [("Fight", one.fight)]
    )
    if one.casts:
        stats += [("MP", one.mp)] * in_fight + [("Pool", one.pool)]
    role = f"Ally: {sheet.role}" if one.side == "ally" else sheet.role
    return Figure(
        one.id,
        raised(with_its_epithet(cast(one.id).name, sheet)) if one.side != "hero" else sheet.name,
        role,
        with_epithet(sheet.picture, sheet.rank) if sheet.rank else sheet.picture,
        one.hp,
        one.most_hp,
        tuple((name, str(number).replace("-", "−")) for name, number in stats),
        (*_powers(one, cast.state.now.book.rules), *_conditions(one)),
        _status(one),
    )


def _status(one: Fighter) -> str:
    if one.status in ("", "spared"):
        return "" if one.hp else "beaten" if one.side == "foe" else "down"
    return one.status


def _powers(one: Fighter, rules: HouseRules) -> list[Badge]:
    badges = []
    for ability, copies in Counter(one.sheet.abilities).items():
        left = one.uses_left(ability)
        label = ability.name + f" ×{left or copies}" * ((left or copies) > 1)
        badges.append(Badge(ability.picture, label, rule_of(ability, rules), left == 0))
    if one.item:
        held = one.item.object
        badges.append(Badge(held.picture, held.name, rule_of(held, rules), one.item.spent))
    if one.side == "foe":
        badges += [
            Badge(mark.picture, mark.name, mark.short) for mark in marks_of(one.sheet, rules)
        ]
    return badges


def _conditions(one: Fighter) -> list[Badge]:
    return [
        Badge(
            "🔻" if condition.amount < 0 else "🔺",
            condition.name,
            condition_words(condition._replace(amount=condition.amount * count)),
        )
        for condition, count in Counter(one.conditions).items()
    ]


def condition_words(condition: Condition) -> str:
    if condition.change in STATS:
        return f"{signed(condition.amount)} {STATS[condition.change]} {LASTS[condition.lasts]}."
    return {
        "ward": rulebook().rule("ward").short,
        "spell-proof": "Safe from spells.",
        "magic": "Has Magic.",
    }.get(condition.change, "Finds secret passages.")
