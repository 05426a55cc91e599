"""A room of Rocket Dungeons, with all that the narrator needs to run it by hand."""

from collections import Counter
from collections.abc import Iterator

from quickdelve.games.rocket.print.sheets import foe_card
from quickdelve.games.rocket.rules.definitions import Object
from quickdelve.games.rocket.rules.fighters import Sheet
from quickdelve.games.rocket.rules.house_rules import HouseRules
from quickdelve.games.rocket.rules.room import Feature, Room
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.rules.twist_kinds import BUTTONS
from quickdelve.games.rocket.words.display_names import persona
from quickdelve.games.rocket.words.effects import effects_words, twist_words
from quickdelve.games.rocket.words.rulebook import rule_of, twist_kind
from quickdelve.press import views
from quickdelve.press.views import Group, Outcome, Way
from quickdelve.story.narration import Persona, fill, raised


def passed(state: Adventure, room: Room) -> tuple[Adventure, views.Room]:
    """The adventure with this room behind the party, and the room for paper."""
    here, scene, rules = state.dungeon.here, room.scene, state.now.book.rules
    ways = [_twist(room, feature, rules) for feature in room.features]
    if not scene.is_fight:
        ways.insert(0, _way_on(room, rules))
    kind = "Death trap" if scene.kind == "trap" and room.difficulty > 0 else scene.kind
    shown = views.Room(
        here + 1,
        scene.name,
        scene.picture,
        "Boss" if here == state.dungeon.boss else kind,
        "",
        _told(scene.text, room),
        rule=" ".join(
            [f"On the way in, the party gains one {_object(gift, rules)}" for gift in room.gifts]
            + [f"{_numbers(helper)} joins, and may roll melee." for helper in room.helpers]
        ),
        groups=[Group(foe_card(foe, rules), count) for foe, count in Counter(room.foes).items()],
        ways=ways,
        outcomes=list(_afterwards(room, rules)),
    )
    cleared = room._replace(number=here, cleared=True)
    return state.with_room(cleared)._replace(came_from=here), shown


def _way_on(room: Room, rules: HouseRules) -> Way:
    way = room.scene.way
    against = f" against {room.difficulty}".replace("-", "−") * (room.difficulty != 0)
    again = room.scene.kind == "trap" and rules.traps == "each-tries"
    penalty = raised(effects_words(way.penalty))
    return Way(
        "👣",
        _told("A hero " + way.label, room),
        f"One hero saves{against}.",
        [
            Outcome("Success", _told(way.success, room), "Everyone gets by."),
            Outcome(
                "Failure",
                _told(way.failure, room),
                f"{penalty}, and {'another must try' if again else 'the party goes on'}.",
            ),
        ],
    )


def _twist(room: Room, feature: Feature, rules: HouseRules) -> Way:
    twist = feature.twist
    chosen = twist.trigger in BUTTONS
    rule = ["Once."] * chosen
    rule.append(twist_words(feature, room.scene.is_fight, any(foe.leader for foe in room.foes)))
    if feature.object:
        rule.append(_object(feature.object, rules))
    rule += [f"{_numbers(one)}." for one in (feature.ally, *feature.foes) if one]
    words = {"Tell": twist.text, "Success": twist.success, "Failure": twist.failure}
    return Way(
        twist_kind(twist.mechanic).picture,
        _told("A hero " * chosen + twist.label, room, feature),
        " ".join(rule),
        [Outcome(when, _told(text, room, feature)) for when, text in words.items() if text],
    )


def _afterwards(room: Room, rules: HouseRules) -> Iterator[Outcome]:
    scene = room.scene
    if scene.aftermath or room.treasure:
        treasure = _object(room.treasure, rules) if room.treasure else ""
        yield Outcome("Cleared", _told(scene.aftermath, room), treasure)
    if scene.secret and room.cache:
        leads = "It leads to a room not yet entered, or if there is none, to a cache."
        leads = leads if scene.secret.to == "room" else "It leads to a cache."
        rule = f"One hero may save once to find it. {leads} {_object(room.cache, rules)}"
        yield Outcome("Secret", _told(scene.secret.text, room), rule)


def _object(thing: Object, rules: HouseRules) -> str:
    return f"{thing.name}: {rule_of(thing, rules)}"


def _numbers(sheet: Sheet) -> str:
    card = foe_card(sheet, HouseRules())
    facts = [f"{stat.label} {stat.value}" for stat in card.stats] + list(sheet.tags)
    facts += [f"casts {sheet.spell.name}"] if sheet.spell else []
    return f"{card.name} ({', '.join(facts)})"


def _told(template: str, room: Room, feature: Feature | None = None) -> str:
    """Paper cannot know who will act, so the words say "the hero"."""
    effects = (*feature.twist.does, *feature.twist.costs) if feature else ()
    at_a_foe = any(effect.target == "one-foe" for effect in effects)
    roles = {
        "actor": Persona("hero", False, "they"),
        "target": Persona("chosen foe" if at_a_foe else "chosen hero", False, "they"),
        "leader": persona(room.foes[0]) if room.foes else Persona("foe", False),
        "ally": persona(feature.ally) if feature and feature.ally else Persona("ally", False),
    }
    return fill(template, roles)
