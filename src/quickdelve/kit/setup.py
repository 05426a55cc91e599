"""What a narrator or GM asks for when an adventure begins."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, Field, ValidationError

from quickdelve.content.definitions import Model, Picture, Pronoun
from quickdelve.content.problems import Wanted, parse_toml, read_model
from quickdelve.content.shapes import group, tidy
from quickdelve.dungeon.rooms import checked_size
from quickdelve.errors import MalformedError

Difficulty: TypeAlias = Literal["gentle", "fair", "brutal"]


class Recruit(Model):
    """A hero to be made. `picks` holds a game's further choices, such as a race or an object."""

    class_id: str
    name: str = Field(default="", max_length=80)
    pronoun: Pronoun = "they"
    picture: Picture = ""
    picks: dict[str, str] = Field(default_factory=dict)


class Setup(Model):
    """With no `party`, the last adventure's heroes go on, or else the game's usual ones.

    `adventure` is a written one's id, or "generated"; left empty, the game picks. With `single`,
    the adventure is one scene: a fight against the monsters in `foes`, or a trap. `fight_file` is
    the text of a scenario file, whose heroes, foes and house rules make that one fight.
    `level` is the dungeon's; left at 0, it follows the party.
    """

    party: tuple[Recruit, ...] = ()
    rooms: Annotated[int, AfterValidator(checked_size)] = 5
    """Checked even for a scene or a written adventure, which hands it on to the next dungeon."""
    difficulty: Difficulty = "fair"
    level: int = Field(default=0, ge=0)
    rules: dict[str, str] = Field(default_factory=dict)
    adventure: str = ""
    theme: str = ""
    single: Literal["", "fight", "trap", "death-trap"] = ""
    foes: tuple[str, ...] = ()
    fight_file: str = ""
    saga: str = ""
    """The id of one to start unless one is under way, or "any"; "none" asks for a lone dungeon."""
    lead: str = ""
    """Which of a saga's leads to follow. Left empty, it is the suggested one."""
    scene: str = ""
    """With `single`, the id of the scene to play."""


def read_setup(**given: Any) -> Setup:
    """A setup from what a user typed."""
    try:
        return Setup.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise MalformedError(
            f"The {first['loc'][-1]} cannot be `{first['input']}`. {first['msg']}."
        ) from error


def fight_in(text: str, scenario_type: type[Wanted]) -> Wanted:
    """A setup's `fight_file`, as its game reads it."""
    name = "That fight"
    return read_model(scenario_type, tidy(group(scenario_type), parse_toml(text, name)), name, text)
