from statistics import median

import pytest

from quickdelve.app.campaigns import listing
from quickdelve.app.campaigns.open_campaign import writing
from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look, size_up
from quickdelve.errors import IllegalError, MalformedError, StaleError
from quickdelve.store.records import Entry
from tests.support.campaigns import duel, play_to_the_end, start, story, take_suggestion


def faces(campaign):
    return [entry.dice.faces for entry in look(campaign).chapter.entries if entry.dice]


def test_play_now_gives_a_named_party_a_reason_and_a_room():
    screen = look(adventures.start("rocket", seed=1))
    assert len({hero.name for hero in screen.board.party}) == 4
    assert screen.chapter.quest.place in screen.chapter.quest.words.replace("The ", "the ")
    assert screen.board.scene.text
    assert screen.suggested in screen.board.offers


def test_on_suggestions_the_median_adventure_takes_at_most_25_clicks():
    clicks = [play_to_the_end(start(seed=seed)).campaign.cursor for seed in range(21)]
    assert median(clicks) <= 25


def test_a_move_sent_twice_is_made_once():
    campaign = duel()
    screen = look(campaign)
    moves.choose(campaign, screen.campaign.revision, screen.suggested.option.key)
    after = look(campaign)
    with pytest.raises(StaleError):
        moves.choose(campaign, screen.campaign.revision, screen.suggested.option.key)
    assert look(campaign) == after


def test_a_tab_from_before_an_undo_is_stale_too():
    campaign = duel()
    stale = look(campaign)
    take_suggestion(campaign)
    moves.undo(campaign, None)
    with pytest.raises(StaleError):
        moves.choose(campaign, stale.campaign.revision, stale.suggested.option.key)


def test_undo_never_changes_what_the_dice_will_show():
    campaign = duel()
    moves.finish_fight(campaign, None)
    first = story(campaign)
    moves.undo(campaign, None)
    moves.finish_fight(campaign, None)
    assert story(campaign) == first


def test_a_reroll_replaces_the_last_move_with_new_dice():
    campaign = duel()
    take_suggestion(campaign)
    thrown = {tuple(faces(campaign))}
    for _ in range(8):
        moves.reroll(campaign, None)
        thrown.add(tuple(faces(campaign)))
    assert len(thrown) > 2
    assert look(campaign).campaign.cursor == 2


def test_real_dice_wait_and_a_wrong_face_changes_nothing():
    campaign = start(real_dice=True)
    waiting = look(campaign)
    assert waiting.dice == (6,)
    for wrong, cause in ([7], "cannot show 7"), ([1, 2], "got 2"):
        with pytest.raises(IllegalError, match=cause):
            moves.roll(campaign, None, wrong)
    with pytest.raises(IllegalError, match="waiting for dice"):
        moves.choose(campaign, None, "flee")
    assert look(campaign) == waiting

    moves.roll(campaign, None, [6])
    assert look(campaign).board.dungeon.drawn == 4
    assert not look(campaign).can_reroll


def test_a_refused_move_keeps_what_could_be_redone():
    campaign = duel()
    take_suggestion(campaign)
    moves.undo(campaign, None)
    with pytest.raises(IllegalError):
        moves.choose(campaign, None, "dance")
    assert look(campaign).can_redo


def test_a_roll_handed_back_shows_what_app_dice_would_have():
    by_hand, by_app = start(real_dice=True), start()
    moves.roll(by_hand, None)
    assert faces(by_hand)[0] == faces(by_app)[0]


def test_a_wrong_total_is_refused_so_that_the_child_can_count_again():
    campaign = start(real_dice=True)
    with pytest.raises(IllegalError, match="do not make 5"):
        moves.roll(campaign, None, [4], total=5)
    moves.roll(campaign, None, [4], total=4)
    assert faces(campaign) == [(4,)]


def test_the_app_rolls_the_dice_that_the_table_lacks():
    campaign = start(real_dice=True)
    listing.configure(campaign, lacking=[6])
    moves.roll(campaign, None)
    assert look(campaign).roll is None


@pytest.mark.parametrize("seed", range(4))
def test_finishing_a_fight_stops_when_a_hero_falls(seed):
    campaign = duel(seed)
    moves.finish_fight(campaign, None)
    screen = look(campaign)
    assert sum(not hero.hearts for hero in screen.board.party) == 1 or not screen.in_fight


def test_a_fight_has_a_danger_and_a_trap_has_none():
    assert size_up(duel()).startswith("Deadly")
    assert (
        size_up(start(single="fight", foes=("goblin",)))
        == "8.3% that someone falls; over 99.9% to win"
    )
    assert size_up(start(single="trap")) == ""


def test_a_blank_room_comes_with_three_story_dice():
    assert len(look(start(rules={"scenes": "blank"})).story_dice) == 3
    assert not look(start()).story_dice


def test_an_override_with_a_bad_value_names_the_field():
    with pytest.raises(MalformedError, match="cannot be `orge`; did you mean `ogre`"):
        moves.override(duel(), None, "add-foe", {"monster": "orge"})


def test_undo_reaches_through_the_last_adventure_but_not_the_one_before():
    campaign = start(rooms=3)
    for _ in range(2):
        play_to_the_end(campaign)
        adventures.next_adventure(campaign, None)
    while look(campaign).can_undo:
        moves.undo(campaign, None)
    screen = look(campaign)
    assert (screen.chapter.number, bool(screen.chapter.result)) == (1, True)


def test_a_move_does_no_more_work_in_sqlite_for_a_long_past():
    def steps_of_a_move():
        steps = []
        db.set_progress_handler(lambda: steps.append(1), 1)
        moves.choose(campaign, None, look(campaign).suggested.option.key)
        db.set_progress_handler(None, 1)
        moves.undo(campaign, None)
        return len(steps)

    campaign = duel()
    with writing(campaign) as sitting:
        db = sitting.save.db
    steps_of_a_move()
    young = steps_of_a_move()
    with writing(campaign) as sitting:
        sitting.save.append([Entry(kind="prose", text="Long ago.")] * 2000)
    assert steps_of_a_move() < young * 1.1
