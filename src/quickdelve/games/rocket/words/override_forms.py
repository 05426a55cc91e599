"""The overrides on offer, as forms."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final, Literal

from quickdelve.art.labels import signed
from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.games.rocket.rules import promotion
from quickdelve.games.rocket.rules.definitions import Ability, HeroClass, Monster, Object
from quickdelve.games.rocket.rules.effects import Effect
from quickdelve.games.rocket.rules.fighters import Fighter, Sheet
from quickdelve.games.rocket.rules.overrides import can_restock
from quickdelve.games.rocket.rules.state import LARGEST_PARTY, Adventure
from quickdelve.games.rocket.words.display_names import Cast
from quickdelve.games.rocket.words.effects import effect_words
from quickdelve.kit.host import RESTOCK
from quickdelve.kit.views import PRONOUNS, Field, Form
from quickdelve.story.narration import raised

_Options = tuple[tuple[str, str], ...]

FIGHT_STUNTS: Final = {
    "wound-one": Effect(change="hp", amount=-1, target="one-foe", save=True),
    "wound-all": Effect(change="hp", amount=-1, target="all-foes", save=True),
    "weaken-one": Effect(change="fight", amount=-1, target="one-foe", save=True),
    "weaken-all": Effect(change="fight", amount=-1, target="all-foes", save=True),
}
STUNTS: Final = FIGHT_STUNTS | {
    "help": Effect(change="all-rolls", amount=1, target="one-hero", lasts="roll")
}

_NUMBERS: Final = (
    ("hp", "HP"),
    ("most-hp", "Most HP"),
    ("fight", "Fight"),
    ("save", "Save"),
    ("mp", "Magic points"),
    ("pool", "Pool"),
)
_DIFFICULTY: Final = Field("difficulty", "Difficulty", "number", default="0", least=-3, most=5)
_COUNT: Final = Field("count", "How many", "number", default="1", least=1, most=8)


def overrides(state: Adventure, library: Library) -> list[Form]:
    cast = Cast(state)
    if state.ending and not state.undecided:
        forms = [*_between(cast, library), *_for_heroes(cast, library)]
    else:
        forms = [*_for_the_scene(cast, library), *_for_foes(cast, library)]
        forms += [*_in_play(cast, library), *_for_heroes(cast, library)]
    # A form with nobody or nothing to pick makes no sense now.
    return [
        form
        for form in forms
        if all(field.options for field in form.fields if field.kind == "select")
    ]


def _who(cast: Cast, fighters: Iterable[Fighter], label: str = "Who") -> Field:
    return Field(
        "who", label, options=tuple((one.id, raised(cast.the(one.id))) for one in fighters)
    )


def _named(definitions: Iterable[Definition]) -> _Options:
    return tuple((definition.id, definition.name) for definition in definitions)


def _monsters(library: Library) -> _Options:
    ranked = sorted(library.all(Monster), key=lambda monster: monster.fight)
    return tuple((one.id, f"{one.name} (Fight {one.fight}, {one.hp} HP)") for one in ranked)


def _for_the_scene(cast: Cast, library: Library) -> Iterator[Form]:
    state, room = cast.state, cast.state.here
    if room:
        title = Field("title", "Title", "text", default=room.scene.name)
        text = Field(
            "text", "What the heroes find", "prose", default=room.scene.text, optional=True
        )
        yield Form("rewrite", "Rewrite this room", "✏️", (title, text))
    if not room or not can_restock(state):
        return
    yield Form(RESTOCK, "Reroll this room", "🎲")
    lair = room.number == state.dungeon.boss and not state.single
    traps = () if lair else (("trap/0", "A trap"), ("trap/1", "A death trap"))
    fields = (
        Field("title", "Title", "text"),
        Field("text", "What the heroes find", "prose", optional=True),
        Field("danger", "Its danger", options=(*_monsters(library), *traps)),
        _COUNT,
    )
    yield Form("own-room", "Write your own room", "📝", fields)
    stunts = tuple(
        (id, raised(effect_words(effect)))
        for id, effect in STUNTS.items()
        if room.scene.is_fight or id not in FIGHT_STUNTS
    )
    deed = Field("deed", "The hero…", "text", default="tries something bold")
    on_success = Field("effect", "On success", options=stunts)
    yield Form("stunt", "Invent a stunt", "🤸", (deed, on_success, _DIFFICULTY))
    if not room.scene.is_fight:
        yield Form("difficulty", "Change the difficulty", "🪤", (_DIFFICULTY,))


def _for_foes(cast: Cast, library: Library) -> Iterator[Form]:
    now = cast.state.now
    if not now.in_fight or now.outcome:
        return
    yield Form("foes-flee", "The foes flee", "🏃", group="foes")
    yield Form("foes-parley", "The foes parley", "🏳️", group="foes")
    monster = Field("monster", "Which", options=_monsters(library))
    yield Form("add-foe", "Add a foe", "➕", (monster, _COUNT), "foes")
    present = [foe for foe in now.foes if foe.hp and foe.status != "gone"]
    yield Form("remove-foe", "Remove a foe", "➖", (_who(cast, present, "Which"),), "foes")


def _for_heroes(cast: Cast, library: Library) -> Iterator[Form]:
    state = cast.state
    portraits = tuple(dict.fromkeys(one.picture for one in library.all(HeroClass) if one.picture))
    owners = {one.picture: one.name for one in reversed(library.all(HeroClass))}
    fields = (
        _who(cast, state.now.heroes),
        Field("name", "New name", "text", optional=True),
        Field("pronoun", "Pronoun", options=(("", "As it is"), *PRONOUNS), optional=True),
        Field(
            "picture",
            "Portrait",
            "picture",
            options=(("", "As it is"), *((picture, owners[picture]) for picture in portraits)),
            optional=True,
            now=tuple((one.id, one.sheet.picture) for one in state.now.heroes),
        ),
    )
    yield Form("rename", "Rename or redraw a hero", "🏷️", fields, "heroes")
    place = len(state.party) < LARGEST_PARTY
    away = [hero for hero in state.now.heroes if not hero.standing]
    back = _who(cast, (h for h in away if (place if h.lost_to_us else not state.ending))).options
    back += tuple((key, one.sheet.name) for key, one in state.away.items() if place)
    yield Form(
        "bring-back", "Bring a hero back", "💖", (Field("who", "Who", options=back),), "heroes"
    )
    group: Literal["between", "heroes"] = "between" if state.ending else "heroes"
    given = (
        _who(cast, state.party),
        Field("object", "Object", options=_named(library.all(Object))),
    )
    yield Form("give", "Give an object", "🎁", given, group)
    holders = _who(cast, (hero for hero in state.party if hero.item), "From")
    yield Form("take", "Take an object", "🫳", (holders,), "heroes")


def _in_play(cast: Cast, library: Library) -> Iterator[Form]:
    state = cast.state
    present = [one for one in state.now.fighters if not one.lost_to_us and one.status != "gone"]
    starts = tuple(start for one in present for start in _numbers(one))
    most = max([20, *(int(number) for _, number in starts)])
    value = Field("value", "New value", "number", default="1", least=-5, most=most, starts=starts)
    number = (_who(cast, present), Field("number", "Which", options=_NUMBERS), value)
    yield Form("set", "Change a number", "🔢", number, "heroes")
    stat = Field("stat", "Rolls", options=(("save", "Save"), ("fight", "Fight")))
    standing = _who(cast, (one for one in present if one.hp))
    yield Form("call", "Call for a roll", "🎯", (standing, stat, _DIFFICULTY))
    bears_on = (("all-rolls", "All rolls"), ("fight", "Fight"), ("save", "Save"))
    condition = (
        standing,
        Field("name", "Condition", "text", default="Shaken"),
        Field("change", "It changes", options=bears_on),
        Field("amount", "By", "number", default="-1", least=-3, most=3),
    )
    yield Form("afflict", "Add a story condition", "🕯️", condition, "heroes")
    held = {
        f"{one.id}/{name}": f"{raised(cast.the(one.id))}: {name or 'Charm'}"
        for one in present
        for name in [c.name for c in one.conditions] + [""] * (one.status == "charmed")
    }
    which = Field("condition", "Which", options=tuple(held.items()))
    yield Form("lift", "Lift a condition", "🌿", (which,), "heroes")
    outcomes = (("won", "Won"), ("fled", "Fled"), ("lost", "Lost"))
    yield Form("end", "End the adventure", "🏁", (Field("outcome", "As", options=outcomes),))


def _numbers(one: Fighter) -> Iterator[tuple[str, str]]:
    numbers = (one.hp, one.most_hp, one.sheet.fight, one.sheet.save, one.mp, one.pool)
    for (name, _), number in zip(_NUMBERS, numbers, strict=True):
        yield f"{one.id}/{name}", str(number)


def _step(sheet: Sheet, to: HeroClass, library: Library) -> str:
    """A promotion, with what it gains."""
    new = promotion.promoted(sheet, to, library)
    more = {"Fight": new.fight - sheet.fight, "Save": new.save - sheet.save}
    gains = [f"{signed(amount)} {name}" for name, amount in more.items() if amount]
    gains += [ability.name for ability in Counter(new.abilities) - Counter(sheet.abilities)]
    return f"{sheet.name} to {to.name}{': ' * bool(gains)}{', '.join(gains)}. {to.text}".strip()


def _between(cast: Cast, library: Library) -> Iterator[Form]:
    party = cast.state.party
    steps = tuple(
        (f"{hero.id}/{to.id}", _step(hero.sheet, to, library))
        for hero in party
        for to in promotion.next_classes(hero.sheet, library)
    )
    yield Form("promote", "Promote a hero", "🎖️", (Field("step", "Who", options=steps),), "between")
    gains = (("stat/fight", "+1 Fight"), ("stat/save", "+1 Save"), *_named(library.all(Ability)))
    builder = (
        _who(cast, (hero for hero in party if promotion.may_take_prestige(hero.sheet))),
        Field("name", "Name of the class", "text"),
        Field("gain", "Gains", options=gains),
    )
    yield Form("prestige", "Invent a prestige class", "🌟", builder, "between")
    if len(party) < LARGEST_PARTY:
        recruit = (
            Field("class", "Class", options=_named(library.all(HeroClass))),
            Field("name", "Name, or leave it to chance", "text", optional=True),
            Field("pronoun", "Pronoun", options=PRONOUNS),
        )
        yield Form("recruit", "Recruit a hero", "🤝", recruit, "between")
    if len(cast.state.now.heroes) > 1:
        yield Form("retire", "Retire a hero", "🏡", (_who(cast, party),), "between")
