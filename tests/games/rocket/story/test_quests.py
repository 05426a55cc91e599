"""A quest goes in with the heroes, and its ending follows what happened."""

import pytest

from quickdelve.app.journal import premises
from quickdelve.app.play import moves
from quickdelve.app.play.screen import look
from quickdelve.errors import IllegalError
from quickdelve.games.rocket.story import prices
from quickdelve.story.beats import BOSS_FATES
from tests.support.campaigns import story
from tests.support.tales import answer, asked, on_to, quest_of, to_the_boss, walk

MIDWIFE = "midwifes-bag"


def test_the_sign_the_turn_and_the_claim_are_told_in_order_and_the_opponent_is_the_boss():
    campaign = quest_of(MIDWIFE)
    quest = look(campaign).chapter.quest
    on_to(campaign, "turn")
    carry, leave = look(campaign).board.offers
    assert carry.takes == "the boss gains a guard"
    assert "the boss is wounded" in leave.takes
    assert leave.takes.endswith("she may not live")

    answer(campaign, "leave")
    boss = to_the_boss(campaign).board.foes[0]

    told = story(campaign)
    beats = [quest.sign, "Leave her, with a knife", quest.answers[1].claim]
    assert sorted(beats, key=told.index) == beats
    assert quest.claim not in told
    assert "Godfather" in boss.name


def test_an_answer_changes_the_boss_room_and_undo_takes_it_back():
    campaign = quest_of(MIDWIFE)
    before = on_to(campaign, "turn").campaign.cursor
    answer(campaign, "carry")
    guarded = to_the_boss(campaign).board.foes
    while look(campaign).campaign.cursor > before:
        moves.undo(campaign, None)
    answer(campaign, "leave")
    alone = to_the_boss(campaign).board.foes

    assert len(guarded) == len(alone) + 1
    assert alone[0].most_hearts <= guarded[0].most_hearts


def test_if_the_boss_comes_second_the_turn_is_told_at_its_door():
    campaigns = (quest_of(MIDWIFE, seed=seed, rooms=3) for seed in range(20))
    campaign = next(one for one in campaigns if on_to(one, "turn").state.dungeon.boss is not None)
    screen = look(campaign)
    assert (screen.board.scene.title, screen.board.foes) == ("The Lying-in Room", ())

    answer(campaign, "carry")
    assert look(campaign).board.scene.title == "The Christening"


@pytest.mark.parametrize(
    ("decree", "fate"), [("foes-flee", "boss-escaped"), ("foes-parley", "boss-persuaded")]
)
def test_a_boss_who_was_not_struck_down_is_not_said_to_be(decree, fate):
    campaign = quest_of(MIDWIFE)
    to_the_boss(campaign)
    moves.override(campaign, None, decree, {})
    screen = walk(campaign, lambda screen: screen.chapter.result)
    assert screen.chapter.quest.facts & {*BOSS_FATES} == {fate}


def test_a_secret_passage_holds_what_tells_against_the_boss():
    party = ("burglar", "warrior")
    for seed in range(20):
        campaign = quest_of(MIDWIFE, seed=seed, party=party)
        screen = to_the_boss(campaign)
        found = screen.chapter.quest.secret in story(campaign)
        badges = [badge.label for badge in screen.board.scene.twists]
        assert (prices.FOREWARNED.label in badges) == found
        if found:
            return
    pytest.fail("A burglar found nothing in twenty dungeons.")


def test_another_reason_brings_its_own_sign_but_not_after_the_turn():
    campaign = quest_of(MIDWIFE)
    old = look(campaign).chapter.quest.sign
    premises.reroll_quest(campaign)
    assert old not in story(campaign)
    assert look(campaign).chapter.quest.sign in story(campaign)

    on_to(campaign, "turn")
    with pytest.raises(IllegalError, match="has come to its turn"):
        premises.reroll_quest(campaign)


def test_calling_the_adventure_off_leaves_no_question_waiting():
    campaign = quest_of(MIDWIFE)
    on_to(campaign, "turn")
    moves.override(campaign, None, "end", {"outcome": "fled"})
    screen = look(campaign)
    assert (screen.chapter.result, asked(screen)) == ("fled", "")
    assert screen.chapter.quest.ending("fled").needs == ()


def test_with_blank_scenes_the_beats_are_only_offered():
    campaign = quest_of(MIDWIFE, rules={"scenes": "blank"})
    ideas = set()

    def over(screen):
        assert not asked(screen)
        twists = screen.board.scene.twists
        ideas.update(badge.label for badge in twists if badge.picture == "💡")
        return screen.chapter.result

    quest = walk(campaign, over).chapter.quest
    assert ideas == {f"An idea for the {beat}" for beat in ("sign", "turn", "claim")}
    assert not {quest.sign, quest.claim} & {*story(campaign)}


def test_a_door_promises_what_is_behind_it_unless_it_is_the_boss():
    promised = {}

    def over(screen):
        promised.update({door.room: door for door in screen.state.tale.doors})
        for offer in screen.board.offers:
            if offer.room is not None:
                assert offer.label == promised[offer.room].hint
        return screen.chapter.result

    state = walk(quest_of(MIDWIFE, rooms=9, rules={"boss": "last"}), over).state
    behind = {room.number: room.scene for room in state.rooms if room.number}
    assert len(behind) == 8
    for number, scene in behind.items():
        kind = "turn" if scene.name == "The Lying-in Room" else scene.kind
        assert promised[number].promise == kind
