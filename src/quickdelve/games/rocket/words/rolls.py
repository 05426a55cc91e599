"""What a roll is for, what it takes, and why."""

from typing import Final

from quickdelve.dungeon import rooms
from quickdelve.engine import AGAIN, Reason, Roll
from quickdelve.games.rocket.rules.roll import FAILURE, OPPOSING_FIGHT, SUCCESS
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.rules.targets import picked_among
from quickdelve.games.rocket.words.display_names import Cast
from quickdelve.kit.views import RollWords
from quickdelve.story.narration import fill, raised

_TABLE: Final[dict[int | str, str]] = {
    1: "One new room",
    2: "Two new rooms",
    3: "Three new rooms",
    rooms.BOSS: "The boss room",
    rooms.DEAD_END: "A dead end",
    rooms.LOOP: "A loop",
}
_ROLL_AGAIN: Final[dict[int | str, str]] = {AGAIN: "Roll again"}


def word_roll(state: Adventure, roll: Roll) -> RollWords:
    cast = Cast(state)
    match roll.purpose:
        case "room-table":
            return _among("The room table", roll, _table_results(state))
        case "loop":
            waiting = enumerate(state.dungeon.waiting)
            return _among("Where the loop leads", roll, {n: f"Room {to + 1}" for n, to in waiting})
        case "pick":
            among = enumerate(picked_among(state.now, state.now.pending[0]))
            label = f"{cast.source(roll.actor, roll.using)} picks someone"
            return _among(label, roll, {n: raised(cast.the(one.id)) for n, one in among})
        case "magic":
            label = f"{raised(cast.the(roll.actor))} gathers magic"
            points: dict[int | str, str] = {n: f"{n} MP" for n in range(1, 7)}
            return RollWords(label, why="1d6 magic points, for this scene only", results=points)
    label, success, failure = _test(cast, roll)
    foe_saves = roll.purpose == "save" and cast.side(roll.actor) == "foe"
    good, needs = (FAILURE if foe_saves else SUCCESS), takes(roll)
    if foe_saves:
        least = roll.bands[0].most + 1
        needs += f" saves it; the heroes want {least}" + " or more" * (least < 6)
    return RollWords(
        raised(label),
        needs,
        _why(cast, roll),
        float(roll.chance(good)),
        results={SUCCESS: success, FAILURE: failure},
        successes=(good,),
    )


def takes(roll: Roll) -> str:
    return "a 1" if roll.bands[0].most == 1 else f"{roll.bands[0].most} or less"


def _table_results(state: Adventure) -> dict[int | str, str]:
    """What each result comes to in this dungeon, which has room for only so much."""
    dungeon, results = state.dungeon, dict(_TABLE)
    for count in (2, 3):
        results[count] = _TABLE[max(1, min(count, dungeon.most_rooms - dungeon.drawn))]
    if dungeon.boss is not None or (dungeon.boss_last and dungeon.waiting):
        results[rooms.BOSS] = _TABLE[rooms.DEAD_END]
    return results


def _among(label: str, roll: Roll, results: dict[int | str, str]) -> RollWords:
    results, rows, least = results | _ROLL_AGAIN, [], 1
    for band in roll.bands:
        faces = f"{least}–{band.most}" if band.most > least else str(least)
        rows.append(f"{faces}: {results[band.outcome]}")
        least = band.most + 1
    return RollWords(label, why=" · ".join(rows), results=results)


def _test(cast: Cast, roll: Roll) -> tuple[str, str, str]:
    who = cast.the(roll.actor)
    match roll.purpose, roll.using:
        case "melee", _:
            won = "No damage, after an ability" if cast.fighters[roll.actor].acted else "A hit"
            return f"{who} fights {cast.the(roll.target)}", won, f"{raised(who)} is hit"
        case "save", "flee":
            return f"{who} runs for it", "Gets away", "Caught"
        case "save", using:
            return f"{who} saves against {cast.source(roll.target, using)}", "Saved", "Not saved"
        case "call", "search":
            return f"{who} searches the room", "Found", "Nothing"
        case "call", stat:
            return f"{who} rolls {stat.title()}", "Success", "Failure"
        case _:
            return deed(cast, roll.actor, roll.using, roll.target), "Success", "Failure"


def deed(cast: Cast, actor: str, using: str, target: str = "") -> str:
    """A twist's button or else the room's way on, in the scene's own words."""
    assert cast.room
    feature = cast.feature(using)
    label = feature.twist.label if feature else cast.room.scene.way.label
    named = f" ({cast.the(target)})" if target and "{target" not in label else ""
    return fill("{actor} " + label, cast.roles(actor, target, using)) + named


def _why(cast: Cast, roll: Roll) -> str:
    if not roll.reasons:
        return "An even chance"

    def term(reason: Reason) -> str:
        own = reason.label in ("Fight", "Save")
        sign = "−" if reason.amount < 0 else "+"
        if reason.label == OPPOSING_FIGHT:
            sign = "+" if reason.amount > 0 else "−"
            return f"{sign} {cast.the(roll.target)}’s {abs(reason.amount)}"
        if own or reason.label == "difficulty":
            return f"{sign} {reason.label} {abs(reason.amount)}"
        return f"{sign} {abs(reason.amount)} for {reason.label}"

    total = 3 + sum(reason.amount for reason in roll.reasons)
    limit = ", but a 1 always succeeds" * (total < 1) + ", but a 6 always fails" * (total > 5)
    return " ".join(["3", *map(term, roll.reasons)]) + limit
