"""Rocket Dungeons, as the app's `Host`."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Final, cast

from quickdelve.content.definitions import Definition, Model
from quickdelve.content.house_rules import BaseHouseRules
from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene
from quickdelve.engine import Game, Roll
from quickdelve.games.rocket import ABOUT, beginning, schema
from quickdelve.games.rocket.lab import from_play, scenario
from quickdelve.games.rocket.rules import game
from quickdelve.games.rocket.rules.definitions import HeroClass, Monster
from quickdelve.games.rocket.rules.effects import KNOWN_TAGS
from quickdelve.games.rocket.rules.house_rules import HouseRules
from quickdelve.games.rocket.rules.room import Room
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.stocking import rooms
from quickdelve.games.rocket.story.storyteller import RocketStoryteller
from quickdelve.games.rocket.tactics import adventure as tactics
from quickdelve.games.rocket.tactics.routine import is_routine
from quickdelve.games.rocket.words import board, narration, override_answers, rolls
from quickdelve.games.rocket.words import memories as remembering
from quickdelve.games.rocket.words import override_forms as overrides
from quickdelve.kit.host import Host, Written
from quickdelve.kit.storied import with_story


class RocketHost:
    id = "rocket"
    name = ABOUT.name
    game: Game[Adventure] = game
    state_type = Adventure
    house_rules: type[BaseHouseRules] = HouseRules
    scenario_type: type[Model] = scenario.Scenario
    kinds: tuple[type[Definition], ...] = schema.KINDS
    class_kind: type[Definition] = HeroClass
    monster_kind: type[Definition] = Monster
    usual_party: tuple[str, ...] = schema.USUAL_PARTY

    bundled: Callable[[], Library] = staticmethod(schema.bundled)
    begin = staticmethod(beginning.begin)
    candidates = staticmethod(rooms.candidates)
    suggest = staticmethod(tactics.suggest)
    is_routine = staticmethod(is_routine)
    board = staticmethod(board.board)
    word_roll = staticmethod(rolls.word_roll)
    narrate = staticmethod(narration.narrate)
    overrides = staticmethod(overrides.overrides)
    edit = staticmethod(override_answers.edit)
    memories = staticmethod(remembering.memories)
    contest = staticmethod(scenario.contest)
    scenario_of = staticmethod(from_play.scenario_of)
    contest_of = staticmethod(from_play.contest_of)

    def furnish(self, state: Adventure, scene: BaseScene, library: Library, random: Random) -> Room:
        return rooms.furnish(state, cast("Scene", scene), library, random)

    def written(self, state: Adventure) -> Written | None:
        return Written.of(state.written) if state.written else None

    def in_fight(self, state: Adventure) -> bool:
        return state.now.in_fight and not state.now.outcome

    def waits_for(self, state: Adventure, roll: Roll) -> bool:
        """The narrator's move is the choice, so dice roll without being asked."""
        return False

    def showing(self, state: Adventure, fight: Any) -> Adventure:
        return state._replace(now=fight)

    def hero_details(self, scenario: Any, place: int, library: Library) -> dict[str, Any]:
        calling = scenario.heroes[place].calling(library)
        return dict(calling.model_dump(mode="json", exclude={"name"}))

    def on_offer(self, key: str, entry: Mapping[str, Any], library: Library) -> set[str] | None:
        return {*KNOWN_TAGS} if key == "tags" else None


HOST: Final[Host[Adventure]] = with_story(RocketHost(), RocketStoryteller())
