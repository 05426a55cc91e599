"""Private. What every game is made of: prompts, answers, events and dice."""

from quickdelve.engine.events import GM, ROUND_BEGINS, Edit, Event
from quickdelve.engine.prompts import Choice, Ended, Option, Outcome, Prompt, Stock
from quickdelve.engine.rolls import AGAIN, Band, Reason, Roll, Thrown, pick_one
from quickdelve.engine.rules import Game, Rules, Stepped, Tactic

__all__ = [
    "AGAIN",
    "GM",
    "ROUND_BEGINS",
    "Band",
    "Choice",
    "Edit",
    "Ended",
    "Event",
    "Game",
    "Option",
    "Outcome",
    "Prompt",
    "Reason",
    "Roll",
    "Rules",
    "Stepped",
    "Stock",
    "Tactic",
    "Thrown",
    "pick_one",
]
