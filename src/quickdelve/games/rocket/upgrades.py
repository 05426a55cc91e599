"""From the state that an older Quickdelve saved to today's.

Each step changes one move's state in place, as plain dicts and lists. A definition's fields are
missing from it wherever they had their defaults.
"""

from typing import Final

from quickdelve.store.upgrades import Steps

STEPS: Final[Steps] = {
    2: (),
}
