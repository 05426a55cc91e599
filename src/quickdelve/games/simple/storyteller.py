"""The family game, as the story's `Storyteller`: its generated adventures have quests."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene
from quickdelve.engine import Event, Stepped
from quickdelve.games.simple.rules.adventure import results
from quickdelve.games.simple.rules.adventure.recovery import hurt
from quickdelve.games.simple.rules.adventure.room import Room
from quickdelve.games.simple.rules.adventure.state import Adventure, Visit
from quickdelve.games.simple.rules.hero import new_ally
from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.heroes import Treasure
from quickdelve.games.simple.schema.scenes import Ally, Scene, Twist
from quickdelve.games.simple.schema.traits import IDEA_ROLL
from quickdelve.games.simple.stocking.difficulty import with_epithet, with_guard
from quickdelve.kit.folding import DECISIVE, FALL
from quickdelve.kit.storyteller import Cue, Storyteller
from quickdelve.story.beats import Answer, Change
from quickdelve.story.narration import Persona
from quickdelve.story.tale import Asking, Setting

_MEANINGS: Final[dict[Change, str]] = {
    "guard": "the boss gets a helper",
    "no-guard": "the boss has less help",
    "mighty-boss": "the boss is stronger",
    "wounded-boss": "the boss is weaker",
    "wound": "{hero} loses a heart",
    "heal": "everyone gets their hearts back",
    "shaken": "the next fight is harder",
    "heartened": "the next fight is easier",
    "potion": "you will find a potion",
}
_MOODS: Final = {
    mood: Twist(
        name=name,
        picture=picture,
        text=text,
        effects=(Effect(change="bonus", amount=amount, rolls=("attack", IDEA_ROLL)),),
    )
    for mood, name, picture, text, amount in (
        ("shaken", "Wobbly", "😵", "Take 1 off your attacks and ideas.", -1),
        ("heartened", "Feeling brave", "💪", "Add 1 to your attacks and ideas.", 1),
    )
}
_WEIGHTS: Final = {
    "second-phase": 9,
    "knocked-out": FALL,
    "won-over": 5,
    "pet-helps": 4,
    "felled": 3,
}


class FamilyStoryteller(Storyteller[Adventure]):
    def cast(self, state: Adventure, flaws: Sequence[str], random: Random) -> tuple[str, Persona]:
        hero = random.choice(state.players)
        return hero.id, Persona(hero.name, pronoun=hero.pronoun)

    def boss(self, state: Adventure) -> Persona | None:
        finale = _finale(state)
        if not finale or not finale.room.roster:
            return None
        monster = finale.room.roster[0].monster
        name = monster.name if monster.proper else monster.name.lower()
        return Persona(name, monster.proper, monster.pronoun)

    def is_lair(self, scene: BaseScene) -> bool:
        return isinstance(scene, Scene) and scene.finale

    def preferring(
        self, state: Adventure, boss: bool, tiers: Sequence[Sequence[BaseScene]], cue: Cue
    ) -> Sequence[Sequence[BaseScene]]:
        """A claim speaks of the boss, so its finale must have one."""
        led = [[one for one in tier if isinstance(one, Scene) and one.monsters] for tier in tiers]
        return led if boss and cue.quest.claim and any(led) else tiers

    def quiet_room(self, state: Adventure, setting: Setting, cue: Cue) -> Adventure:
        room = Room(Scene(id="dilemma", **setting._asdict()))
        return state.with_visit(Visit(state.dungeon.here, room, "cleared"))

    def apply(self, state: Adventure, asking: Asking, answer: Answer) -> Stepped[Adventure]:
        events: tuple[Event, ...] = ()
        hero = next((one for one in state.party if one.id == asking.hero), None)
        if "heal" in answer.does:
            state = state._replace(party=tuple(one._replace(hurt=0) for one in state.party))
        if "wound" in answer.does and hero and hero.wounds > 1:
            state, events = hurt(state, hero.id, 1)
        moods = (_MOODS[change] for change in answer.does if change in _MOODS)
        return state._replace(next_fight=(*state.next_fight, *moods)), events

    def meaning(self, state: Adventure, change: Change, hero: str) -> str:
        return _MEANINGS.get(change, "").replace("{hero}", hero)

    def staged(self, state: Adventure, room: Any, library: Library, random: Random) -> Any:
        tale = state.tale
        if not state.in_finale or not room.roster or not (tale.done or tale.allies):
            return room
        guards, might = tale.boss_changes
        for _ in range(guards):
            room = with_guard(room, state.level)
        if guards < 0 and len(room.roster) > 1:
            room = room._replace(roster=room.roster[:-1])
        elif guards < 0:
            might -= 1
        if might:
            room = with_epithet(room, "mighty" if might > 0 else "wounded")
        friends = (new_ally(library, state.rules, Ally(**dict(one))) for one in tale.allies)
        potions = filter(None, [library.find(Treasure, "fizzy-potion")] * tale.done.count("potion"))
        return room._replace(allies=(*room.allies, *friends), gifts=(*room.gifts, *potions))

    def facts(self, state: Adventure) -> set[str]:
        facts, finale = set(state.tale.facts), _finale(state)
        if finale:
            facts.add("boss-met")
        if finale and finale.status == "cleared":
            talked = finale.won_over or results.AVOIDED in finale.claimed
            facts.add("boss-persuaded" if talked else "boss-felled")
        return facts | ({"rescued"} if state.outcome == "lost" else set())

    def weight(self, state: Adventure, event: Event) -> int:
        boss = state.foes[0].id if state.in_finale and state.foes else None
        boss_is_out = event.kind in ("felled", "won-over") and event.actor == boss
        return DECISIVE if boss_is_out or event.kind == "own-idea" else _WEIGHTS.get(event.kind, 0)


def _finale(state: Adventure) -> Visit | None:
    return None if state.dungeon.boss is None else state.visit_to(state.dungeon.boss)
