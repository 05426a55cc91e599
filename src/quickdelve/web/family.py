"""What the family game's templates can work out from the screen or catalog that they get."""

from quickdelve.app import tabletop
from quickdelve.app.settings import usual_settings
from quickdelve.app.simple import beginning, remembering, sheets, words
from quickdelve.web.render import templates

templates.globals |= {
    "from_the_rules": tabletop.FROM_THE_RULES,
    "builder_of": sheets.builder,
    "conditions_of": tabletop.conditions_of,
    "figure_of": tabletop.figure_of,
    "first_written": beginning.first_written,
    "go_of": tabletop.go_of,
    "library_for": tabletop.library_for,
    "modifier_in": tabletop.modifier_in,
    "news_of": tabletop.news_of,
    "old_news_of": tabletop.old_news_of,
    "recap_of": remembering.recap,
    "sheets_of": sheets.sheets,
    "specials_of": words.special_badges,
    "tray_of": tabletop.tray_of,
    "usual_settings": usual_settings,
}
