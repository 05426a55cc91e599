"""How one campaign likes to be played."""

from pydantic import Field

from quickdelve.content.definitions import Model


class Settings(Model):
    """`lacking` are the die sizes that the table does not own, which the app rolls for it.

    With `adding`, the player gives a pool's total as well as its faces. Without `gm`, the app runs
    the monsters. House `rules` apply from the next adventure on. With `every_step`, the suggested
    button never plays on.
    """

    real_dice: bool = False
    lacking: tuple[int, ...] = ()
    adding: bool = False
    gm: bool = True
    speak: bool = False
    every_step: bool = False
    without_packs: tuple[str, ...] = ()
    rules: dict[str, str] = Field(default_factory=dict)
