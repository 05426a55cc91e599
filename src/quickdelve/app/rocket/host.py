"""Rocket Dungeons, as the app's `Host`."""

from collections.abc import Callable
from random import Random
from typing import Final, cast

from quickdelve.app.host import Host, Written
from quickdelve.app.rocket import (
    beginning,
    board,
    editing,
    for_the_lab,
    overrides,
    remembering,
    roll_words,
    stocking,
    telling,
)
from quickdelve.content.definitions import Definition, Model
from quickdelve.content.house_rules import BaseHouseRules
from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene
from quickdelve.engine import Game, Roll
from quickdelve.games.rocket import adventure, content, game, scenario
from quickdelve.games.rocket.definitions import HeroClass, Monster
from quickdelve.games.rocket.house_rules import HouseRules
from quickdelve.games.rocket.room import Room
from quickdelve.games.rocket.scenes import Scene
from quickdelve.games.rocket.state import Adventure


class RocketHost:
    id = "rocket"
    name = "Rocket Dungeons"
    game: Game[Adventure] = game
    state_type = Adventure
    house_rules: type[BaseHouseRules] = HouseRules
    scenario_type: type[Model] = scenario.Scenario
    kinds: tuple[type[Definition], ...] = content.KINDS
    class_kind: type[Definition] = HeroClass
    monster_kind: type[Definition] = Monster
    usual_party: tuple[str, ...] = content.USUAL_PARTY

    bundled: Callable[[], Library] = staticmethod(content.bundled)
    begin = staticmethod(beginning.begin)
    candidates = staticmethod(stocking.candidates)
    suggest = staticmethod(adventure.suggest)
    board = staticmethod(board.board)
    word_roll = staticmethod(roll_words.word_roll)
    narrate = staticmethod(telling.narrate)
    overrides = staticmethod(overrides.overrides)
    edit = staticmethod(editing.edit)
    memories = staticmethod(remembering.memories)
    contest = staticmethod(scenario.contest)
    scenario_of = staticmethod(for_the_lab.scenario_of)
    contest_of = staticmethod(for_the_lab.contest_of)

    def furnish(self, state: Adventure, scene: BaseScene, library: Library, random: Random) -> Room:
        return stocking.furnish(state, cast("Scene", scene), library, random)

    def written(self, state: Adventure) -> Written | None:
        return Written.of(state.written) if state.written else None

    def in_fight(self, state: Adventure) -> bool:
        return state.now.in_fight and not state.now.outcome

    def waits_for(self, state: Adventure, roll: Roll) -> bool:
        """The narrator's move is the choice, so dice roll without being asked."""
        return False


HOST: Final[Host[Adventure]] = RocketHost()
