import pytest

from quickdelve.app.campaigns import listing
from quickdelve.app.campaigns.exports import export
from quickdelve.app.journal import chapters as journal
from quickdelve.app.journal import premises, world
from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.errors import IllegalError, NotFoundError
from tests.support.campaigns import play_to_the_end, start, story, take_suggestion


def threads(campaign):
    return [one.lore for one in world.read_world(campaign) if one.lore.returns and not one.settled]


def words(chapter):
    return " ".join([chapter.quest.text, *(entry.text for entry in chapter.entries)]).lower()


def test_twenty_adventures_repeat_no_scene_and_most_build_on_the_past():
    campaign = start()
    play_to_the_end(campaign)
    for _ in range(19):
        adventures.next_adventure(campaign, None)
        play_to_the_end(campaign)

    chapters = journal.read_all(campaign)
    rooms = [mark.title for chapter in chapters for mark in chapter.board.marks.values()]
    assert len(rooms) == len(set(rooms)) > 60
    assert len({chapter.quest.title for chapter in chapters}) == 20
    built = [
        chapter
        for chapter in chapters
        if chapter.quest.recalls and chapter.quest.recalls.name.lower() in words(chapter)
    ]
    assert len(built) >= 10
    assert listing.list_campaigns()[0].adventures == 20
    for chapter in chapters:
        check_that_the_quest_went_in(chapter)


def check_that_the_quest_went_in(chapter):
    quest, board = chapter.quest, chapter.board
    rooms = {
        (one.scene.room, one.scene.title): " ".join(
            entry.text for run in [[one.scene], *one.paragraphs] for entry in run
        ).lower()
        for one in chapter.condensed
        if one.scene
    }
    assert quest.stake.lower() in next(iter(rooms.values())), quest.title
    lair = board.marks.get(board.dungeon.boss)
    if lair:
        assert quest.stake.lower() in rooms[board.dungeon.boss, lair.title], quest.title
        boss = next(one for one in chapter.entries if one.title == lair.title).foes[0]
        assert quest.opponent.lower().removeprefix("the ") in boss.lower(), quest.title
    dead = [hero.name for hero in board.party if hero.status == "dead"]
    assert ("death" in quest.facts) == bool(dead)
    assert quest.ending(chapter.result).fits(quest.facts), quest.title
    assert "{" not in " ".join([chapter.ending, *(entry.text for entry in chapter.entries)])


def test_a_failed_quest_is_remembered_until_the_failure_is_undone():
    campaign = start()
    moves.override(campaign, None, "end", {"outcome": "fled"})
    assert look(campaign).chapter.quest.place in [lore.name for lore in threads(campaign)]
    moves.undo(campaign, None)
    assert threads(campaign) == []


def test_a_foe_of_the_narrators_own_leads_a_later_dungeon_and_is_settled_by_a_win():
    campaign = start(rooms=3, difficulty="gentle")
    world.add_lore(campaign, world.lore_from("thread", "Grell", "He has the goat.", "foe"))
    while not look(campaign).chapter.quest.recalls:
        premises.reroll_quest(campaign)
    assert "Grell" in look(campaign).chapter.quest.text

    while "Grell" not in [foe.name for foe in look(campaign).board.foes]:
        form = "foes-flee" if look(campaign).in_fight else None
        moves.override(campaign, None, form, {}) if form else take_suggestion(campaign)
    moves.override(campaign, None, "end", {"outcome": "won"})
    assert "Grell" not in [lore.name for lore in threads(campaign)]


def test_two_campaigns_in_a_row_open_on_different_rooms_even_with_one_seed():
    first, second = look(start(seed=5)), look(start(seed=5))
    assert first.board.scene.title != second.board.scene.title
    assert first.campaign.name != second.campaign.name


def test_a_copy_goes_its_own_way():
    original = start()
    before = story(original)
    twin = listing.copy(original)
    assert story(twin) == before
    take_suggestion(twin)
    assert story(original) == before != story(twin)


def test_a_deleted_campaign_comes_back_whole_even_if_its_name_was_taken():
    campaign = adventures.start("rocket", name="Zoë's", seed=1)
    before = story(campaign)
    listing.delete(campaign)
    with pytest.raises(NotFoundError, match="was deleted"):
        look(campaign)
    adventures.start("rocket", name="Zoë's", seed=2)
    listing.restore(campaign)
    assert (look(campaign).campaign.name, story(campaign)) == ("Zoë's 2", before)


def test_two_campaigns_cannot_share_a_name():
    adventures.start("rocket", name="Friday", seed=1)
    with pytest.raises(IllegalError, match="already a campaign"):
        listing.rename(start(), " FRIDAY ")


def test_house_rules_change_with_the_next_adventure():
    campaign = start(rooms=3)
    listing.configure(campaign, rules={"scenes": "blank"})
    assert not look(campaign).story_dice
    play_to_the_end(campaign)
    adventures.next_adventure(campaign, None)
    assert look(campaign).story_dice


def test_a_recruit_is_told_after_the_ending():
    campaign = start()
    moves.override(campaign, None, "end", {"outcome": "won"})
    moves.override(campaign, None, "recruit", {"class": "thief", "name": "Zoë"})
    chapter = look(campaign).chapter
    text = export(campaign, "markdown").content.decode()
    assert "Zoë" in chapter.afterword[0].text
    assert text.rindex("Zoë") > text.index(chapter.ending[:20])


def test_a_promotion_says_what_it_gains():
    campaign = start()
    moves.override(campaign, None, "end", {"outcome": "won"})
    (promote,) = (form for form in look(campaign).between if form.id == "promote")
    assert "to Knight: Protection." in dict(promote.fields[0].options)["hero-1/knight"]
