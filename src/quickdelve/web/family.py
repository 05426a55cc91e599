"""What the family game's templates can work out from the screen or catalog that they get."""

from quickdelve.app import tabletop
from quickdelve.app.simple import beginning, sheets, words
from quickdelve.web.render import templates

templates.globals |= {
    "from_the_rules": tabletop.FROM_THE_RULES,
    "builder_of": sheets.builder,
    "conditions_of": tabletop.conditions_of,
    "dice_in": tabletop.dice_in,
    "figure_of": tabletop.figure_of,
    "first_written": beginning.first_written,
    "go_of": tabletop.go_of,
    "library_for": tabletop.library_for,
    "modifier_in": tabletop.modifier_in,
    "news_of": tabletop.news_of,
    "recap_of": sheets.recap,
    "sheets_of": sheets.sheets,
    "specials_of": words.special_badges,
    "tally_of": tabletop.tally_of,
    "tray_of": tabletop.tray_of,
}
