"""Who comes back, and who is left in peace."""

import pytest

from quickdelve.app.journal import world
from quickdelve.app.play import adventures, moves
from quickdelve.app.play.old_forms import Shown
from quickdelve.app.play.screen import look
from quickdelve.kit.setup import Recruit
from quickdelve.story import quests
from quickdelve.story import world as story_world
from quickdelve.story.lorebook import Addition, Ending
from quickdelve.story.quests import Quest
from tests.support.campaigns import play_to_the_end, start, story, take_suggestion


def known(campaign, name):
    return next(one for one in world.read_world(campaign) if one.lore.name == name)


def friend_in(lores):
    return next((lore for lore in lores if lore.returns == "friend"), None)


def end(campaign, outcome):
    moves.override(campaign, None, "end", {"outcome": outcome})
    play_to_the_end(campaign)  # Someone may be down.


def test_someone_who_returns_in_a_room_comes_with_a_reminder(monkeypatch):
    monkeypatch.setattr(story_world, "_CHANCE_MEETING", 1)
    campaign = start(difficulty="brutal")  # No gift is told of at its door.
    world.add_lore(campaign, world.lore_from("person", "Old Nan", "She sells eels.", "friend"))
    moves.override(campaign, None, "restock", {})
    told = story(campaign)
    reminder = told.index("The heroes remember Old Nan. She sells eels.")
    assert told[reminder - 1] == look(campaign).board.scene.text
    assert "Old Nan" in told[reminder - 1]


@pytest.mark.parametrize("outcome", ["fled", "lost"])
def test_a_friend_who_was_not_saved_does_not_turn_up_again(monkeypatch, outcome):
    monkeypatch.setattr(quests, "_thread", lambda _, world, *__: friend_in(world))
    campaign = start()
    world.add_lore(campaign, world.lore_from("person", "Old Nan", "She sells eels.", "friend"))
    end(campaign, "fled")
    adventures.next_adventure(campaign, None)
    assert look(campaign).chapter.quest.recalls.name == "Old Nan"

    end(campaign, outcome)

    assert known(campaign, "Old Nan").settled


def test_the_dead_haunt_their_own_company_and_no_other():
    campaign = start()
    world.add_lore(campaign, world.lore_from("person", "Wat", "He fell.", "fallen"))
    end(campaign, "fled")
    adventures.next_adventure(campaign, None)
    assert not known(campaign, "Wat").settled

    moves.undo(campaign, None)
    adventures.next_adventure(campaign, None, party=(Recruit(class_id="thief", name="Newt"),))
    assert known(campaign, "Wat").settled
    assert "Wat" not in look(campaign).chapter.quest.text
    moves.undo(campaign, None)
    assert not known(campaign, "Wat").settled


def test_rewording_a_thread_leaves_its_settling_to_undo_and_redo():
    campaign = start()
    captive = look(campaign).board.party[0].name
    for hero in look(campaign).board.party:
        moves.override(campaign, None, "set", {"who": hero.id, "number": "hp", "value": "0"})
    capture = next(one for one in look(campaign).board.offers if one.option.verb == "capture")
    moves.choose(campaign, None, capture.option.key)
    adventures.next_adventure(campaign, None)
    take_suggestion(campaign)
    end(campaign, "won")

    for step, settled in (moves.undo, False), (moves.redo, True):
        one = known(campaign, captive)
        lore = one.lore.but(text=f"{one.lore.text} Truly.")
        world.edit_lore(campaign, one.number, lore, settled=one.settled, shown=Shown())
        step(campaign, None)
        assert known(campaign, captive).settled == settled


def test_a_costly_victory_still_proposes_something_for_the_world():
    inn = Addition(kind="place", name="The Inn", text="Saved.")
    endings = (Ending(when="won", text="Cheers.", leaves=inn), Ending(when="costly", text="Tears."))
    quest = Quest(title="Last Orders", endings=endings)
    assert (quest.leaves("costly"), quest.leaves("lost")) == (inn, None)
