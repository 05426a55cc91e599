import pytest

from quickdelve.app.journal import chapters, premises, world, writing
from quickdelve.app.play import adventures, moves, narrator_tools
from quickdelve.app.play.old_forms import Shown
from quickdelve.app.play.screen import look
from quickdelve.errors import MalformedError
from tests.support.campaigns import duel, play_to_the_end, start, story, take_suggestion


def aside(campaign):
    return [entry.text for entry in writing.set_aside(campaign)]


def last_line(campaign):
    return [entry for entry in look(campaign).chapter.entries if entry.kind == "prose"][-1]


def scenes(campaign):
    return [entry.title for entry in look(campaign).chapter.entries if entry.kind == "scene"]


def test_a_note_on_an_undone_move_is_set_aside_and_returns_with_redo():
    campaign = duel()
    take_suggestion(campaign)
    writing.add_note(campaign, "The giant hums.")
    moves.undo(campaign, None)
    assert aside(campaign) == ["The giant hums."]
    assert "The giant hums." not in story(campaign)
    moves.redo(campaign, None)
    assert aside(campaign) == []
    assert story(campaign)[-1] == "The giant hums."


def test_a_reworded_line_outlives_the_move_that_replaces_its_own():
    campaign = duel()
    take_suggestion(campaign)
    line = last_line(campaign)
    writing.edit_entry(campaign, line.number, "Mine.", Shown.of(text=line.text))
    moves.undo(campaign, None)
    moves.finish_fight(campaign, None)
    assert aside(campaign) == ["Mine."]

    writing.take_back(campaign, writing.set_aside(campaign)[0].number, keep=True)
    assert (aside(campaign), story(campaign)[-1]) == ([], "Mine.")


def test_an_edit_to_a_line_that_is_gone_is_kept_and_harms_no_other():
    campaign = duel()
    take_suggestion(campaign)
    line = last_line(campaign)
    moves.undo(campaign, None)
    moves.override(campaign, None, "foes-parley", {})
    before = story(campaign)
    writing.edit_entry(campaign, line.number, "Too late.", Shown.of(text=line.text))
    assert (story(campaign), aside(campaign)) == (before, ["Too late."])


def test_two_windows_rewording_one_line_lose_neither_wording():
    campaign = duel()
    line = last_line(campaign)
    writing.edit_entry(campaign, line.number, "First.", Shown.of(text=line.text))
    writing.edit_entry(campaign, line.number, "Second.", Shown.of(text=line.text))
    assert (last_line(campaign).text, aside(campaign)) == ("Second.", ["First."])


def test_a_note_goes_after_the_line_that_it_was_written_on():
    campaign = duel()
    line = last_line(campaign)
    take_suggestion(campaign)
    writing.add_note(campaign, "Here.", after=line.number)
    assert story(campaign)[story(campaign).index(line.text) + 1] == "Here."


def test_writing_does_not_make_another_tab_stale():
    campaign = duel()
    screen = look(campaign)
    writing.add_note(campaign, "A thought.")
    narrator_tools.keep(campaign, "Is it raining?", "Yes.")
    moves.choose(campaign, screen.campaign.revision, screen.suggested.option.key)
    assert {"A thought.", "Yes."} <= set(story(campaign))


def test_a_rerolled_room_takes_the_old_ones_place_until_undone():
    campaign = start()
    first = scenes(campaign)
    moves.override(campaign, None, "restock", {})
    assert len(scenes(campaign)) == 1
    assert scenes(campaign) != first
    moves.undo(campaign, None)
    assert scenes(campaign) == first


def test_a_room_of_ones_own_leaves_no_word_of_the_foes_that_it_replaced():
    campaign = duel()
    moves.override(campaign, None, "own-room", {"title": "The Loft", "danger": "orc"})
    assert "giant" not in " ".join(story(campaign))


def test_an_undone_room_of_ones_own_is_set_aside():
    campaign = start()
    moves.override(campaign, None, "rewrite", {"title": "The Loft", "text": "Bats, mostly."})
    assert scenes(campaign) == ["The Loft"]
    moves.undo(campaign, None)
    take_suggestion(campaign)
    assert aside(campaign) == ["The Loft\n\nBats, mostly."]


def test_a_rewritten_premise_outlives_a_reroll_and_an_undone_chapter():
    campaign = start(rooms=3)
    premises.rewrite_quest(campaign, 1, "Mine", "For the goat.", [])
    premises.reroll_quest(campaign)
    assert look(campaign).chapter.quest.title != "Mine"

    play_to_the_end(campaign)
    adventures.next_adventure(campaign, None)
    premises.rewrite_quest(campaign, 2, "Again", "For the other goat.", [])
    moves.undo(campaign, None)
    assert "For the other goat." in aside(campaign)[0]
    adventures.next_adventure(campaign, None)
    later, earlier = aside(campaign)
    assert "For the other goat." in later
    assert "For the goat." in earlier


def test_the_ending_fits_the_outcome_until_the_narrator_picks_another():
    campaign = start()
    moves.override(campaign, None, "end", {"outcome": "fled"})
    quest = look(campaign).chapter.quest
    assert look(campaign).chapter.ending == next(e.text for e in quest.endings if e.when == "fled")
    premises.pick_ending(campaign, None, "They open a bakery.")
    assert look(campaign).chapter.ending == "They open a bakery."
    assert [found.text for found in chapters.search(campaign, "BAKERY open")] == [
        "They open a bakery."
    ]


def test_search_finds_any_script_in_any_case_and_takes_no_wildcards():
    campaign = start()
    writing.add_note(campaign, "Дима owes 100% of it.")
    assert [found.text for found in chapters.search(campaign, "дима")] == ["Дима owes 100% of it."]
    assert chapters.search(campaign, "%'; --") == []


def test_an_empty_or_endless_note_is_refused():
    campaign = start()
    for text, cause in ("  ", "empty"), ("a" * 100_001, "the most is 100,000"):
        with pytest.raises(MalformedError, match=cause):
            writing.add_note(campaign, text)


def test_what_is_taken_out_of_the_world_can_be_found_again():
    campaign = start()
    world.add_lore(campaign, world.lore_from("person", "Old Nan", "Sells eels."))
    world.remove_lore(campaign, world.read_world(campaign)[-1].number)
    assert "Old Nan" not in [known.lore.name for known in world.read_world(campaign)]
    assert aside(campaign) == ["Old Nan: Sells eels."]


def test_search_finds_a_room_by_its_title():
    campaign = start()
    moves.override(campaign, None, "rewrite", {"title": "The Jam Loft", "text": "Bats, mostly."})
    assert [found.text for found in chapters.search(campaign, "jam loft")] == ["Bats, mostly."]
