"""What the family game's templates can work out from the screen or catalog that they get."""

from typing import Final, get_args

from quickdelve.games.simple import ABOUT, beginning
from quickdelve.games.simple.schema.monsters import Special
from quickdelve.games.simple.web import tabletop, toys
from quickdelve.games.simple.words import (
    hero_sheets,
    memories,
    monster_rules,
    rulebook,
)
from quickdelve.kit.settings import Settings

NAMES: Final = {
    "from_the_rules": tabletop.FROM_THE_RULES,
    "builder_of": hero_sheets.builder,
    "album_of": toys.album_of,
    "conditions_of": toys.conditions_of,
    "gear_of": toys.gear_of,
    "sounds_of": toys.sounds_of,
    "figure_of": tabletop.figure_of,
    "first_written": beginning.first_written,
    "go_of": tabletop.go_of,
    "modifier_in": tabletop.modifier_in,
    "news_of": tabletop.news_of,
    "old_news_of": tabletop.old_news_of,
    "recap_of": memories.recap,
    "sheets_of": hero_sheets.sheets,
    "shown_to_all": tabletop.shown_to_all,
    "card_lines": monster_rules.card_lines,
    "every_special": get_args(Special),
    "family_rulebook": rulebook.rulebook,
    "tray_of": tabletop.tray_of,
    "usual_settings": Settings(real_dice=ABOUT.real_dice),
}
