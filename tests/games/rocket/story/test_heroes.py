"""Heroes are somebody: they want, they speak, they are marked, and they are missed."""

import pytest

from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.errors import MalformedError
from quickdelve.games.rocket.rules import fight
from quickdelve.games.rocket.rules.room import as_written
from quickdelve.games.rocket.rules.scenes import Scene
from quickdelve.games.rocket.story.asides import called_for
from quickdelve.story.tale import Asking
from quickdelve.story.traits import Flaw
from tests.support.campaigns import start, story
from tests.support.tales import answer, end, on_to, set_hp, walk


def at_the_doors(campaign):
    return walk(campaign, lambda screen: any(one.room for one in screen.board.offers))


def test_every_hero_has_a_want_a_flaw_and_a_bond_of_their_own():
    campaign = start()
    party = look(campaign).board.party
    assert len({hero.nature.want for hero in party}) == len({h.nature.flaw for h in party}) == 4
    assert party[1].name in party[0].nature.bond
    assert all(hero.nature.want in " ".join(story(campaign)) for hero in party)


def test_the_narrator_can_change_any_of_it_and_a_bond_follows_a_new_name():
    campaign = start()
    for form, values in (
        ("want", {"own": "wants a pony."}),
        ("flaw", {"flaw": "greedy"}),
        ("bond", {"other": "hero-3", "own": "owes a goat to"}),
        ("mark", {"own": "Sold a tooth"}),
    ):
        moves.override(campaign, None, form, {"who": "hero-1", **values})
    moves.override(campaign, None, "rename", {"who": "hero-3", "name": "Zoë"})

    nature = look(campaign).board.party[0].nature
    assert (nature.want, nature.bond) == ("wants a pony", "owes a goat to Zoë")
    assert (nature.flaw, nature.marks) == (
        "knows the price of everything in any room",
        ("Sold a tooth",),
    )
    with pytest.raises(MalformedError, match="Pick a want"):
        moves.override(campaign, None, "want", {"who": "hero-1"})


def test_a_story_room_calls_for_the_hero_whose_flaw_it_touches():
    campaign = start()
    for place, flaw in enumerate(("vain", "liar", "gloomy", "afraid-of-water"), 1):
        moves.override(campaign, None, "flaw", {"who": f"hero-{place}", "flaw": flaw})
    screen = at_the_doors(campaign)
    moat = as_written(screen.library.get(Scene, "frost-moat"), screen.library, 1)

    scene, _ = fight.begin(
        screen.state.now, called_for(screen.state, moat, screen.library.all(Flaw))
    )

    assert [one.actor for one in fight.prompt(scene).options if one.verb == "try"] == ["hero-4"]


def test_a_hero_who_is_spared_keeps_a_mark():
    campaign = start()
    marks = at_the_doors(campaign).board.party[0].nature.marks
    set_hp(campaign, "hero-1", 0)
    assert look(campaign).suggested.option.verb == "spare"
    moves.follow_suggestion(campaign, None)
    assert len(look(campaign).board.party[0].nature.marks) == len(marks) + 1


def test_a_death_has_a_last_deed_a_grave_an_epilogue_and_a_newcomer():
    campaign = start()
    wizard = at_the_doors(campaign).board.party[3]
    set_hp(campaign, wizard.id, 0)
    moves.choose(campaign, None, f"die:{wizard.id}")
    screen = look(campaign)
    assert screen.state.tale.done
    assert screen.board.own_answer
    assert wizard.name in " ".join(entry.text for entry in end(campaign, "won").chapter.afterword)

    adventures.next_adventure(campaign, None)
    party = look(campaign).board.party
    assert [hero.role for hero in party] == ["Warrior", "Thief", "Cleric", "Wizard"]
    assert party[3].name != wizard.name
    assert party[3].nature.want
    assert party[3].name in party[2].nature.bond


def test_nobody_comes_to_a_place_that_the_narrator_has_filled():
    campaign = start()
    at_the_doors(campaign)
    set_hp(campaign, "hero-4", 0)
    moves.choose(campaign, None, "die:hero-4")
    end(campaign, "won")
    moves.override(campaign, None, "recruit", {"class": "thief", "pronoun": "she"})
    adventures.next_adventure(campaign, None)
    assert [hero.role for hero in look(campaign).board.party][2:] == ["Cleric", "Thief"]


def test_an_answer_in_the_narrators_own_words_is_told_and_comes_back():
    campaign = start(rooms=7)
    on_to(campaign, "question")
    moves.override(campaign, None, "own-answer", {"answer": "a {pickled} <egg>"})
    assert any("{pickled} <egg>" in line for line in story(campaign))
    assert look(campaign).set_aside == 0
    end(campaign, "won")

    adventures.next_adventure(campaign, None)
    walk(campaign, lambda screen: any("<egg>" in one.text for one in screen.chapter.entries))


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Her last letter", "It is her last letter."),
        ("Anna's letter", "It is Anna's letter."),
        ("The letter is gone.", "The letter is gone."),
    ],
)
def test_a_few_words_lose_the_capital_that_a_phone_gave_them(typed, told):
    asking = Asking("question", "What?", (), own_words="It is {answer}.")
    assert asking.in_own_words(typed).text == told


def test_a_capital_that_was_taken_off_sets_nothing_aside():
    campaign = start(rooms=7)
    on_to(campaign, "question")
    moves.override(campaign, None, "own-answer", {"answer": "An egg"})
    assert look(campaign).set_aside == 0


def test_a_want_is_settled_in_a_room_of_its_own():
    campaign = start(saga="nobody-was-ever-lost")
    screen = on_to(campaign, "want")
    hero = next(one for one in screen.board.party if one.id == screen.state.tale.asking.hero)
    assert hero.name in screen.board.scene.text
    answer(campaign, "met")
    outcomes = {one.name: one.nature.outcome for one in look(campaign).board.party if one.nature}
    assert {name: one for name, one in outcomes.items() if one} == {hero.name: "met"}
