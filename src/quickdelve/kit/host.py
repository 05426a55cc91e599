"""What the app needs from a game besides its rules: stocking, advice and words."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from quickdelve.content.definitions import Definition, Model
from quickdelve.content.house_rules import BaseHouseRules
from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseAdventure, BaseScene, Memory
from quickdelve.engine import Choice, Edit, Event, Game, Option, Roll, Stepped, Stock
from quickdelve.engine.contest import Contest
from quickdelve.kit.setup import Setup
from quickdelve.kit.views import Board, Form, Line, RollWords
from quickdelve.story.lorebook import Ending, Result
from quickdelve.story.narration import Narrator

State = TypeVar("State")

RESTOCK = "restock"
"""The verb of the edit that empties the party's room, so that the game asks for a scene again."""
OWN_ROOM = "own-room"
"""The verb of the edit that puts a room of the narrator's own in place of the party's."""


class Written(NamedTuple):
    """The title and opening of a written adventure, which needs no premise."""

    title: str
    text: str
    endings: tuple[Ending, ...] = ()

    @classmethod
    def of(cls, adventure: BaseAdventure) -> "Written":
        won, lost = adventure.won, adventure.lost
        told: dict[Result, str] = {"won": won, "lost": lost, "fled": lost}
        endings = (Ending(when=when, text=text) for when, text in told.items() if text)
        return cls(adventure.name, adventure.text, tuple(endings))


def routine_test(host: object) -> Callable[[Any, Choice], bool] | None:
    """A host may have `is_routine(state, choice)`: whether its suggestion has no real alternative.

    In the browser, the suggested button then plays on through such choices.
    """
    return getattr(host, "is_routine", None)


class Host(Protocol[State]):
    """A game that subclasses this may leave out the methods that have an answer here."""

    id: str
    name: str
    game: Game[State]
    state_type: type[State]
    house_rules: type[BaseHouseRules]
    scenario_type: type[Model]
    kinds: tuple[type[Definition], ...]
    class_kind: type[Definition]
    monster_kind: type[Definition]
    usual_party: tuple[str, ...]

    def bundled(self) -> Library:
        """The game's own pack, read once."""

    def begin(
        self, setup: Setup, library: Library, random: Random, last: State | None
    ) -> Stepped[State]:
        """Start an adventure for `setup.party`, all named, or else for the heroes of `last`."""

    def written(self, state: State) -> Written | None:
        return None

    def candidates(
        self, state: State, stock: Stock, library: Library, random: Random
    ) -> Sequence[Sequence[BaseScene]]:
        """Scenes for this room in tiers, best fitting first. The story picks one not seen yet."""

    def furnish(self, state: State, scene: BaseScene, library: Library, random: Random) -> Any:
        """The answer to a Stock: the scene with its monsters, as hard as the setup asked."""

    def suggest(self, state: State, choice: Choice) -> Option: ...

    def in_fight(self, state: State) -> bool: ...

    def waits_for(self, state: State, roll: Roll) -> bool:
        """Whether the roll is a player's own move, which waits for a tap even on app dice."""
        return False

    def board(self, state: State) -> Board: ...

    def word_roll(self, state: State, roll: Roll) -> RollWords: ...

    def narrate(
        self, before: State, events: Sequence[Event], after: State, narrator: Narrator
    ) -> Sequence[Line]: ...

    def overrides(self, state: State, library: Library) -> Sequence[Form]:
        """Every override that makes sense now, promotions and recruits included."""

    def edit(self, state: State, form: str, values: Mapping[str, str], library: Library) -> Edit:
        """The edit that a filled form stands for. The values are checked against its fields."""

    def memories(self, state: State) -> Sequence[Memory]:
        """What the world should remember of an adventure that has ended."""
        return ()

    def contest(self, scenario: Any, library: Library) -> Contest[Any]:
        """The fight that a scenario file describes, already read as a `scenario_type`."""

    def scenario_of(self, state: State) -> dict[str, Any]:
        """This party and its house rules as scenario data, with the foes that it faces, if any."""

    def contest_of(self, state: State) -> Contest[Any] | None:
        """The fight in this room from where it stands, on the suggested tactics."""

    def showing(self, state: State, fight: Any) -> State:
        """The adventure with this position of a contest in place of its own fight."""

    def hero_details(self, scenario: Any, place: int, library: Library) -> dict[str, Any]:
        """What a scenario's hero has that their class does not spell out, as scenario data."""
        return {}

    def on_offer(self, key: str, entry: Mapping[str, Any], library: Library) -> set[str] | None:
        """The words that the lab offers for a list in a hero's or foe's entry. None offers all."""
        return None
