"""A campaign's name and settings, changed by a form that may have stood open for a while."""

from collections.abc import Mapping, Sequence
from typing import Any

from quickdelve.app.campaigns.listing import change_settings, checked_name
from quickdelve.app.journal.set_aside import revising
from quickdelve.app.play.old_forms import Shown
from quickdelve.kit.settings import Settings


def save(campaign: int, sent: Mapping[str, str], lacking: Sequence[str], shown: Shown) -> None:
    """Only what the form carries, and a person changed in it, is changed."""
    with revising(campaign, shown) as sitting:
        if "name" in sent:
            name = shown.settle("name", sent["name"], sitting.campaign.name)
            sitting.save.update(name=checked_name(sitting.save.db, name, campaign))
        changes = _changes(sitting.settings, sent, shown)
        if "lacking" in sent:
            stored = [*map(str, sitting.settings.lacking)]
            changes["lacking"] = shown.settle_ticks("lacking", [*filter(None, lacking)], stored)
        change_settings(sitting, changes)


def _changes(now: Settings, sent: Mapping[str, str], shown: Shown) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    rules, without = dict(now.rules), {*now.without_packs}
    for name, value in sent.items():
        if shown.showed(name, value):
            continue
        group, _, key = name.partition(".")
        if group == "rule":
            rules[key] = shown.settle(name, value, rules.get(key, ""))
        elif group == "pack":
            without = without | {key} if value == "0" else without - {key}
        elif name in Settings.model_fields:
            changes[name] = value
    return changes | {"rules": rules, "without_packs": sorted(without)}
