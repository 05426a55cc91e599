"""What the app needs from the family game."""

from random import Random
from typing import Any

from quickdelve.app.host import Host, Written
from quickdelve.app.setup import Setup
from quickdelve.app.simple import (
    beginning,
    board,
    editing,
    overrides,
    remembering,
    rolls,
    stocking,
    telling,
)
from quickdelve.content.definitions import Definition, Model
from quickdelve.content.house_rules import BaseHouseRules
from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene
from quickdelve.engine import Game, Roll, Stepped
from quickdelve.engine.contest import Contest
from quickdelve.games.simple import adventure, scenario, schema
from quickdelve.games.simple.adventure import tactics
from quickdelve.games.simple.adventure.room import Room
from quickdelve.games.simple.adventure.state import Adventure
from quickdelve.games.simple.fight import rules as fight_rules
from quickdelve.games.simple.fight.state import slip_of
from quickdelve.games.simple.house_rules import HouseRules
from quickdelve.games.simple.schema.heroes import HeroClass
from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.scenes import Scene


class SimpleHost:
    id = "simple"
    name = "A Really Simple Dungeon Crawl"
    game: Game[Adventure] = adventure
    state_type = Adventure
    house_rules: type[BaseHouseRules] = HouseRules
    scenario_type: type[Model] = scenario.Scenario
    kinds = schema.KINDS
    class_kind: type[Definition] = HeroClass
    monster_kind: type[Definition] = Monster
    usual_party: tuple[str, ...] = beginning.USUAL_PARTY

    bundled = staticmethod(schema.bundled)
    candidates = staticmethod(stocking.candidates)
    suggest = staticmethod(tactics.suggested)
    board = staticmethod(board.board)
    word_roll = staticmethod(rolls.word_roll)
    narrate = staticmethod(telling.narrate)
    edit = staticmethod(editing.edit)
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
        return stocking.furnish(state, scene, library, random)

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
            *fight_rules.begin(state.position.cast, scene.ambush, scene.water)
        )


HOST: Host[Adventure] = SimpleHost()
