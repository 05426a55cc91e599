"""The edit that a filled form stands for."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Final

from quickdelve.art.looks import with_fresh_look
from quickdelve.content.library import Library
from quickdelve.engine import Edit
from quickdelve.games.rocket.rules import promotion
from quickdelve.games.rocket.rules.definitions import Ability, HeroClass, Monster, Object
from quickdelve.games.rocket.rules.fighters import Condition, hero_sheet, monster_sheet
from quickdelve.games.rocket.rules.room import as_boss, bare_fight, bare_trap
from quickdelve.games.rocket.rules.scenes import Someone, Twist
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.words.override_forms import STUNTS
from quickdelve.kit.host import OWN_ROOM
from quickdelve.story.names import hero_name

# Values are text that was checked against a form's options, so they fit any Literal.
_Values = Mapping[str, Any]


def edit(state: Adventure, form: str, values: _Values, library: Library) -> Edit:
    if form in _BUILT:
        return _BUILT[form](state, values, library)
    who = values.get("who", "")
    match form:
        case "rewrite":
            return Edit(form, field=values["title"], text=values["text"])
        case "difficulty" | "call":
            return Edit(form, who, values.get("stat", ""), int(values["difficulty"]))
        case "set":
            return Edit(form, who, values["number"], int(values["value"]))
        case "add-foe":
            foe = monster_sheet(Someone(monster=values["monster"]), library)
            return Edit(form, amount=int(values["count"]), thing=foe)
        case "give":
            return Edit("object", who, thing=library.get(Object, values["object"]))
        case "take":
            return Edit("object", who)
        case "lift":
            who, _, name = values["condition"].partition("/")
            return Edit(form, who, text=name) if name else Edit(form, who, "charmed", text="Charm")
        case _:
            return Edit(form, who, text=values.get("outcome", ""))


def _own_room(state: Adventure, values: _Values, library: Library) -> Edit:
    danger, _, difficulty = values["danger"].partition("/")
    if difficulty:
        return Edit(OWN_ROOM, thing=bare_trap(int(difficulty), values["title"], values["text"]))
    foes = [monster_sheet(Someone(monster=danger), library)] * int(values["count"])
    if state.dungeon.here == state.dungeon.boss and not state.single:
        foes[0] = as_boss(foes[0])._replace(leader=True)
    room = bare_fight(tuple(foes), values["title"], values["text"])
    scene = room.scene.but(picture=library.get(Monster, danger).picture)
    return Edit(OWN_ROOM, thing=room._replace(scene=scene))


def _stunt(state: Adventure, values: _Values, library: Library) -> Edit:
    deed = values["deed"].rstrip(".") or "tries something bold"
    twist = Twist(
        mechanic="stunt",
        label=deed,
        success=f"{{actor}} {deed}, and it works.",
        failure=f"{{actor}} {deed}, and it goes badly wrong.",
        difficulty=int(values["difficulty"]),
        effects=(STUNTS[values["effect"]],),
    )
    return Edit("stunt", thing=twist)


def _afflict(state: Adventure, values: _Values, library: Library) -> Edit:
    amount = int(values["amount"])
    condition = Condition(values["name"], values["change"], amount, "adventure", amount <= 0)
    return Edit("afflict", values["who"], thing=condition)


def _rename(state: Adventure, values: _Values, library: Library) -> Edit:
    changes = {key: values[key] for key in ("name", "pronoun", "picture") if values[key]}
    return Edit(
        "rename", values["who"], thing=state.now.who(values["who"]).sheet._replace(**changes)
    )


def _promote(state: Adventure, values: _Values, library: Library) -> Edit:
    who, _, to = values["step"].partition("/")
    sheet = promotion.promoted(state.now.who(who).sheet, library.get(HeroClass, to), library)
    return Edit("promote", who, thing=sheet)


def _prestige(state: Adventure, values: _Values, library: Library) -> Edit:
    ability, _, stat = values["gain"].partition("/")
    gain = stat or library.get(Ability, ability)
    sheet = promotion.prestige(state.now.who(values["who"]).sheet, values["name"], gain)
    return Edit("promote", values["who"], thing=sheet)


def _recruit(state: Adventure, values: _Values, library: Library) -> Edit:
    name, pronoun = values["name"], values["pronoun"]
    if not name:
        taken = [hero.sheet.name for hero in (*state.now.heroes, *state.away.values())]
        taken += [bygone.memory.name for bygone in state.past]
        random = Random("/".join(taken))
        drawn = [hero_name(random, taken) for _ in range(12)]
        name = next((one for one in drawn if one.pronoun == pronoun), drawn[0]).name
    calling = library.get(HeroClass, values["class"])
    faces = [hero.sheet.picture for hero in (*state.now.heroes, *state.away.values())]
    picture = with_fresh_look(calling.picture, faces, Random(name))
    sheet = hero_sheet(calling, library, name, pronoun, picture)
    return Edit("recruit", thing=sheet)


_BUILT: Final[dict[str, Callable[[Adventure, _Values, Library], Edit]]] = {
    "own-room": _own_room,
    "stunt": _stunt,
    "afflict": _afflict,
    "rename": _rename,
    "promote": _promote,
    "prestige": _prestige,
    "recruit": _recruit,
}
