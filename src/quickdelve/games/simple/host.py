"""What the app needs from the family game."""

from collections.abc import Mapping
from random import Random
from typing import Any

from quickdelve.content.definitions import Definition, Model
from quickdelve.content.house_rules import BaseHouseRules
from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene
from quickdelve.engine import Game, Roll, Stepped
from quickdelve.engine.contest import Contest
from quickdelve.games.simple import ABOUT, beginning, schema
from quickdelve.games.simple.lab import scenario
from quickdelve.games.simple.lab.scenario import cast_of
from quickdelve.games.simple.rules import adventure
from quickdelve.games.simple.rules.adventure.room import Room
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.fight import rounds as fight_rules
from quickdelve.games.simple.rules.fight.state import slip_of
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.heroes import HeroClass, Talent
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.scenes import Scene
from quickdelve.games.simple.schema.traits import SKILLS, STATS
from quickdelve.games.simple.stocking import rooms
from quickdelve.games.simple.storyteller import FamilyStoryteller
from quickdelve.games.simple.tactics import adventure as tactics
from quickdelve.games.simple.words import board, narration, override_answers, rolls
from quickdelve.games.simple.words import memories as remembering
from quickdelve.games.simple.words import override_forms as overrides
from quickdelve.kit.host import Host, Written
from quickdelve.kit.setup import Setup
from quickdelve.kit.storied import with_story


class SimpleHost:
    id = "simple"
    name = ABOUT.name
    game: Game[Adventure] = adventure
    state_type = Adventure
    house_rules: type[BaseHouseRules] = HouseRules
    scenario_type: type[Model] = scenario.Scenario
    kinds = schema.KINDS
    class_kind: type[Definition] = HeroClass
    monster_kind: type[Definition] = Monster
    usual_party: tuple[str, ...] = beginning.USUAL_PARTY

    bundled = staticmethod(schema.bundled)
    candidates = staticmethod(rooms.candidates)
    suggest = staticmethod(tactics.suggested)
    board = staticmethod(board.board)
    word_roll = staticmethod(rolls.word_roll)
    narrate = staticmethod(narration.narrate)
    edit = staticmethod(override_answers.edit)
    overrides = staticmethod(overrides.overrides)
    memories = staticmethod(remembering.memories)
    contest = staticmethod(scenario.contest)

    def begin(
        self, setup: Setup, library: Library, random: Random, last: Adventure | None
    ) -> Stepped[Adventure]:
        return beginning.begin(setup, library, last)

    def written(self, state: Adventure) -> Written | None:
        return Written.of(state.written) if state.written else None

    def furnish(self, state: Adventure, scene: BaseScene, library: Library, random: Random) -> Room:
        assert isinstance(scene, Scene)
        return rooms.furnish(state, scene, library, random)

    def in_fight(self, state: Adventure) -> bool:
        return state.fight is not None

    def waits_for(self, state: Adventure, roll: Roll) -> bool:
        """A roll that no tap led to: a defense, a look-out, or one that the GM called for."""
        if state.attempt:
            return state.attempt.kind == "called"
        if state.fight and roll.purpose == "defend":
            # A hero who could have slipped away has just tapped "Dodge".
            return slip_of(state.fight, state.fight.cast.places[roll.actor]) is None
        return roll.purpose == "spot"

    def scenario_of(self, state: Adventure) -> dict[str, Any]:
        return scenario.as_scenario(state.party, state.foes, state.rules)

    def contest_of(self, state: Adventure) -> Contest[Any] | None:
        if state.fight:
            return scenario.contest_from(state.fight, ())
        if not state.foes:
            return None
        scene = state.here.room.scene
        return scenario.contest_from(
            *fight_rules.begin(state.position.cast, scene.ambush, scene.water, state.next_up)
        )

    def showing(self, state: Adventure, fight: Any) -> Adventure:
        return state._replace(fight=fight)

    def hero_details(self, scenario: Any, place: int, library: Library) -> dict[str, Any]:
        hero = cast_of(scenario, library).heroes[place]
        dice = {skill: hero.skill(skill) for skill in SKILLS} | {s: hero.stat(s) for s in STATS}
        return {key: f"d{die}" for key, die in dice.items()} | {
            "level": hero.level,
            "weapon_tags": list(hero.weapons[0].tags),
            "talents": [talent.id for talent in hero.talents],
        }

    def on_offer(self, key: str, entry: Mapping[str, Any], library: Library) -> set[str] | None:
        """The class's own talents, or every starting one for a made-up hero."""
        if key != "talents":
            return None
        class_id = entry.get("class")
        return {
            talent.id
            for talent in library.all(Talent)
            if (talent.class_id == class_id if class_id else talent.starting)
        }


HOST: Host[Adventure] = with_story(SimpleHost(), FamilyStoryteller())
