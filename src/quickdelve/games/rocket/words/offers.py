"""Each option in words, with the chance of the very roll that would follow it."""

from typing import Final

from quickdelve.engine import Choice, Option, Roll
from quickdelve.games.rocket.rules import adventure
from quickdelve.games.rocket.rules.abilities import power_of
from quickdelve.games.rocket.rules.definitions import Spell
from quickdelve.games.rocket.rules.roll import SUCCESS
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.words.display_names import Cast
from quickdelve.games.rocket.words.effects import effects_words
from quickdelve.games.rocket.words.rolls import deed, takes, word_roll
from quickdelve.games.rocket.words.rulebook import twist_kind
from quickdelve.kit.views import Offer
from quickdelve.story.narration import listed, raised

_QUESTIONS: Final = {
    "fight": "Who acts?",
    "trap": "Who tries the trap?",
    "story": "Who leads the way?",
    "fate": "What becomes of the fallen?",
    "defeat": "Everyone is down. What becomes of them?",
    "explore": "Where next?",
    "swap": "Who carries what?",
}
_DEFEATS: Final = {
    "spare": ("They are rescued", "the same heroes go on to the next adventure", "🛟"),
    "capture": ("They are taken captive", "new heroes may come for them", "⛓️"),
    "die": ("They die here", "new heroes take up the story", "🪦"),
}


def question(state: Adventure, choice: Choice) -> str:
    if choice.kind == "explore" and state.boss_beaten:
        return "The boss is beaten. What now?"
    return _QUESTIONS[choice.kind]


def offers(state: Adventure, choice: Choice) -> tuple[Offer, ...]:
    cast = Cast(state)
    if choice.kind == "defeat":
        fates = ((option, _DEFEATS[option.verb]) for option in choice.options)
        return tuple(Offer(option, *words[:2], picture=words[2]) for option, words in fates)
    return tuple(
        _by_a_hero(cast, option) if option.actor else _by_the_party(cast, option)
        for option in choice.options
    )


def _roll_after(state: Adventure, option: Option) -> Roll | None:
    after, _ = adventure.step(state, option)
    asked = adventure.prompt(after) if after.now.pending else None
    return asked if isinstance(asked, Roll) and asked.chance(SUCCESS) else None


def _tested(cast: Cast, option: Option, label: str, picture: str, note: str = "") -> Offer:
    if roll := _roll_after(cast.state, option):
        return Offer(option, label, takes(roll) + note, float(roll.chance(SUCCESS)), picture)
    return Offer(option, label, picture=picture)


def _by_a_hero(cast: Cast, option: Option) -> Offer:
    who, hero = raised(cast.the(option.actor)), cast.fighters[option.actor]
    match option.verb:
        case "melee":
            power = power_of(cast.state.now, option)
            label = f"{who} fights {cast.the(option.target)}"
            label += f" with the {power.name}" if power else ""
            note = ", but does no damage" * hero.acted
            return _tested(cast, option, label, power.picture if power else "⚔️", note)
        case "try":
            return _tested(cast, option, deed(cast, hero.id, ""), "👣")
        case "dare":
            return _dare(cast, option)
        case "search":
            return _tested(cast, option, f"{who} searches the room", "🔍", ", at no risk")
        case "gather":
            return Offer(option, f"{who} gathers magic", "1d6 MP", picture="✨")
        case "die":
            return Offer(option, f"{who} is dead", "the dead cannot be healed", picture="🪦")
        case "take" | "take-from":
            return _take(cast, option)
        case _:
            return _power(cast, option)


def _dare(cast: Cast, option: Option) -> Offer:
    feature = cast.feature(option.using)
    assert feature
    twist, label = feature.twist, deed(cast, option.actor, option.using, option.target)
    picture = twist_kind(twist.mechanic).picture
    if twist.trigger != "price":
        return _tested(cast, option, label, picture)
    price = effects_words(twist.costs, feature).replace("the hero", cast.the(option.actor))
    return Offer(option, label, f"no roll, but {price}", picture=picture)


def _take(cast: Cast, option: Option) -> Offer:
    hero = cast.fighters[option.actor]
    loose = option.verb == "take"
    item = cast.state.now.loot[int(option.target)] if loose else cast.fighters[option.target].item
    assert item
    label = f"{raised(cast.the(hero.id))} takes the {item.object.name}"
    label += "" if loose else f" from {cast.the(option.target)}"
    instead = f"in place of the {hero.item.object.name}" if hero.item else ""
    return Offer(option, label, instead, picture=item.object.picture)


def _power(cast: Cast, option: Option) -> Offer:
    power, hero = power_of(cast.state.now, option), cast.fighters[option.actor]
    assert power
    verb = {"cast": "casts", "use": "uses", "use-object": "uses the"}[option.verb]
    label = f"{raised(cast.the(hero.id))} {verb} {power.name}"
    if option.target:
        own = option.target == hero.id
        label += f" on {cast.the(option.target)}" if not own else ""
    parts, chance = [], None
    if isinstance(power, Spell):
        from_pool = power.cost - hero.mp
        parts.append(f"{power.cost} MP" + f" ({from_pool} from the pool)" * (from_pool > 0))
    roll = _roll_after(cast.state, option)
    if roll and roll.purpose == "save" and roll.using == power.id:
        parts.append(f"{'it' if option.target else 'each'} saves on {takes(roll)}")
        chance = word_roll(adventure.step(cast.state, option)[0], roll).chance
    elif not any(effect.save for effect in power.effects):
        parts.append("no roll")
    return Offer(option, label, "; ".join(parts), chance, power.picture)


def _by_the_party(cast: Cast, option: Option) -> Offer:
    state = cast.state
    out = ", and the adventure ends" * (state.came_from is None)
    fallen = listed([cast.the(hero.id) for hero in state.undecided])
    many = len(state.undecided) > 1
    won = state.boss_beaten
    loot = listed([f"the {item.object.name}" for item in state.now.loot])
    if option.verb == "go":
        return _door(state, option)
    label, note, picture = {
        "flee": ("Flee", f"each hero saves or loses 1 HP{out}", "🏃"),
        "turn-back": ("Turn back", f"no roll{out}", "↩️"),
        "leave": (
            "Go home in triumph" if won else "Leave the dungeon",
            "" if won else "the adventure ends as fled",
            "🏆" if won else "🌄",
        ),
        "swap": ("Hand objects round", loot and f"nobody has a free hand for {loot}", "🎒"),
        "done": ("Done", "", "✅"),
        "spare": (f"{fallen} {'live' if many else 'lives'}", "out of action until healed", "🩹"),
        "die": (f"{fallen} {'are' if many else 'is'} dead", "", "🪦"),
    }[option.verb]
    return Offer(option, raised(label), note, picture=picture)


def _door(state: Adventure, option: Option) -> Offer:
    number = int(option.target)
    if room := state.room(number):
        note = "the foes have recovered" if room.foes else ""
        return Offer(
            option, f"Go back to {room.scene.name}", note, picture=room.scene.picture, room=number
        )
    here = state.dungeon.here
    ways = [way.kind for way in state.dungeon.passages if {way.start, way.end} == {here, number}]
    note = "by the secret passage" if ways == ["secret"] else "" if ways else "by an earlier door"
    return Offer(option, f"Go to room {number + 1}", note, picture="🚪", room=number)
