"""The book tells, and the log counts."""

import pytest

from quickdelve.app.campaigns.exports import export
from quickdelve.app.journal import writing
from quickdelve.app.play import moves
from quickdelve.app.play.old_forms import Shown
from quickdelve.app.play.screen import look
from quickdelve.games.registry import host_of
from quickdelve.kit.chapter import condensed
from quickdelve.kit.folding import DECISIVE, FALL, RISE
from quickdelve.kit.setup import Recruit
from quickdelve.store.records import Entry
from tests.support.campaigns import play_to_the_end, start


def fight(*weights):
    blows = [
        Entry(number=n, kind="prose", text=f"blow-{n}", blow=n, weight=weight)
        for n, weight in enumerate(weights, 1)
    ]
    return [Entry(kind="scene", title="A Fight"), Entry(kind="prose", text="opening"), *blows]


def told(passages):
    return [entry.text for one in passages for run in one.paragraphs for entry in run]


def test_a_finished_fight_is_its_opening_its_turning_point_and_its_end():
    entries = fight(2, 5, 0, 3, 2)
    assert told(condensed(entries)) == ["opening", "blow-2", "blow-5"]
    assert [entry.number for entry in condensed(entries)[0].workings] == [1, 3, 4]
    assert len(told(condensed(entries, fighting=True))) == 6


def test_the_fall_of_the_boss_is_kept_though_its_guards_fight_on():
    assert told(condensed(fight(4, 0, DECISIVE, 3, 3)))[1:] == ["blow-1", "blow-3", "blow-5"]


def test_a_hero_who_is_seen_to_fall_is_seen_to_get_up():
    kept = told(condensed(fight(2, FALL, RISE, 2, RISE, 3)))
    assert kept[1:] == ["blow-2", "blow-3", "blow-6"]


def test_a_hero_who_is_left_down_is_seen_to_fall_however_long_the_fight():
    kept = told(condensed(fight(FALL, RISE, 9, FALL, 2, FALL, RISE, 2, 3)))
    assert kept[1:] == ["blow-3", "blow-4", "blow-6", "blow-7", "blow-9"]


def test_a_hero_who_was_carried_in_is_seen_to_get_up():
    assert told(condensed(fight(2, 0, RISE, 5, 2, 3)))[1:] == ["blow-3", "blow-4", "blow-6"]


@pytest.mark.parametrize(
    ("game", "foes"), [("rocket", ("goblin",) * 9), ("simple", ("goblin",) * 6)]
)
def test_a_line_that_the_narrator_reworded_is_never_folded(game, foes):
    # With no wizard, no one blast can end it.
    party = (Recruit(class_id=host_of(game).usual_party[0]),) * 4
    campaign = start(game, single="fight", foes=foes, party=party, seed=2)
    moves.follow_suggestion(campaign, None)
    chapter = play_to_the_end(campaign).chapter
    folded = [entry for one in chapter.condensed for entry in one.workings if entry.blow]
    assert folded
    assert len(told(chapter.condensed)) + len(folded) == len(told(chapter.passages))

    writing.edit_entry(campaign, folded[0].number, "Nobody saw the hat.", Shown())

    assert "Nobody saw the hat." in told(look(campaign).chapter.condensed)
    lines = export(campaign, "markdown").content.decode().splitlines()
    assert not next(line for line in lines if "Nobody saw the hat." in line).startswith(">")
