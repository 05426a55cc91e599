"""A saga has a clock, leads, a finale and an end, and prints as a book."""

import json
from random import Random

import pytest

from quickdelve.app.campaigns.exports import export
from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.journal import world
from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from quickdelve.app.printing.keepsake import story_of
from quickdelve.errors import IllegalError, NotFoundError
from quickdelve.games.rocket.rules import fight
from quickdelve.games.rocket.stocking import levers
from quickdelve.games.rocket.story import prices
from quickdelve.games.rocket.words.narration import narrate
from quickdelve.story.beats import Answer, Helper
from quickdelve.story.narration import Narrator
from quickdelve.story.sagas import Saga
from tests.support.campaigns import start, story
from tests.support.tales import end, set_hp, walk

SHORT = "nobody-was-ever-lost"
HOMEBREW = """
[pack]
name = "Geese"
game = "rocket"

[[sagas]]
name = "The Goose War"
text = "A goose wants {city}."
villain = "the Goose"
clock = "The Honking"
ticks = ["It takes the pond.", "It takes the green."]
acts = [{ leads = ["the-egg"] }, { leads = ["the-egg"] }]
ends = [{ when = "triumph", text = "Peace." }, { when = "ruin", text = "Feathers." }]

[[premises]]
name = "The Egg"
lead = "There is an egg."
text = "It is in {place}."
stake = "the egg"
sign = "The egg has rolled this way."
claim = "{boss} is sitting on the egg."
endings = [
  { when = "won", text = "Omelet." },
  { when = "fled", text = "No." },
  { when = "lost", text = "Oh." },
]
"""


def called_off(campaign, *outcomes):
    for outcome in outcomes[:-1]:
        end(campaign, outcome)
        adventures.next_adventure(campaign, None)
    return end(campaign, outcomes[-1])


def test_a_saga_on_suggestions_runs_to_its_end_in_the_terminal(command):
    def chapter(*more):
        options = ("--campaign", "Us", "--auto", "--json", *more)
        return json.loads(command("play", "rocket", *options)[1])

    told = [chapter("--saga", SHORT, "--seed", "3", "--rooms", "3")]
    while not told[-1]["saga"]["ended"]:
        told.append(chapter())

    assert [one["saga"]["chapter"] for one in told] == [1, 2, 3, 4, 5]
    assert told[-1]["quest"] == {"stake": "the spool", "opponent": "Mother Hush"}
    assert told[-1]["heroes"][0].keys() >= {"name", "want", "flaw", "marks", "dead"}
    for one in told:
        assert all(scene["lines"][0] == scene["text"] for scene in one["scenes"])
        assert sum(scene["boss"] for scene in one["scenes"]) == 1 or one["outcome"] != "won"
    assert chapter()["saga"] is None


def test_the_narrator_picks_one_of_two_leads_or_a_lone_dungeon_first():
    campaign = start(saga=SHORT)
    first, second = end(campaign, "won").board.saga.leads
    with pytest.raises(IllegalError, match="not a lead now"):
        adventures.next_adventure(campaign, None, lead="lot-one")

    adventures.next_adventure(campaign, None, saga="none")
    assert not look(campaign).chapter.quest.in_saga
    aside = end(campaign, "fled").board.saga
    assert (aside.clock, aside.leads) == (0, (first, second))

    adventures.next_adventure(campaign, None, lead=second.id)
    screen = look(campaign)
    assert (screen.chapter.quest.title, screen.board.saga.chapter) == (second.name, 2)


@pytest.mark.parametrize("seed", range(4))
def test_the_lead_that_the_story_has_just_brought_up_is_the_one_suggested(seed):
    screen = called_off(start(saga=SHORT, seed=seed), "won", "won", "won")
    assert screen.board.saga.leads[0].id == "her-own-house"


def test_the_potion_at_the_door_is_a_ruling_after_the_first_chapter():
    campaign = start(saga=SHORT, seed=1)

    def told_as():
        entries = look(campaign).chapter.entries
        return next(entry.kind for entry in entries if "Healing Potion" in entry.text)

    assert told_as() == "prose"
    end(campaign, "fled")
    adventures.next_adventure(campaign, None)
    assert told_as() == "ruling"


def test_an_ally_whom_the_story_promised_is_not_introduced_as_a_stranger():
    library, dog = library_of("rocket"), Helper(name="Button", pronoun="she")
    state = look(start(saga=SHORT, seed=1)).state
    state = state._replace(tale=state.tale._replace(allies=(dog,)))
    now, events = fight.begin(state.now, levers.with_helper(state.here, 1, dog.name))
    first, *_ = narrate(state, events, state._replace(now=now), Narrator(library, Random(1)))
    assert "Button" in first.text
    assert "the last door" in first.text


def test_a_hero_who_falls_to_a_dilemma_is_remembered_where_it_happened():
    state = look(start(saga=SHORT, seed=1)).state
    state = state._replace(now=state.now._replace(fighters=state.now.heroes))
    frail = next(hero for hero in state.party if hero.hp == 1)
    answer = Answer(id="run", label="Run", text="Ouch.", does=("wound",))
    after, _ = prices.pay(state, answer, frail.id)
    assert [(one.hero, one.room) for one in after.falls] == [(frail.id, state.here.scene.name)]


def test_failure_fills_the_clock_and_the_finale_knows_it():
    campaign = start(saga=SHORT)
    saga = library_of("rocket").get(Saga, SHORT)
    screen = end(campaign, "fled")
    assert screen.board.saga.clock == 1
    assert "gravestones are going smooth" in screen.chapter.afterword[0].text

    adventures.next_adventure(campaign, None)
    screen = called_off(campaign, "fled", "fled", "fled", "lost")
    assert (screen.board.saga.clock, screen.board.saga.ended) == (len(saga.ticks), "ruin")
    assert screen.state.tale.done == ("mighty-boss",)


def test_victories_earn_promotions_and_the_dungeons_rise_with_them():
    campaign = start(saga=SHORT)
    called_off(campaign, "won", "won")
    adventures.next_adventure(campaign, None)
    screen = look(campaign)
    assert screen.board.level == 2
    assert all(hero.nature.want for hero in screen.board.party)


def bury(campaign):
    hero = look(campaign).board.party[0]
    set_hp(campaign, hero.id, 0)
    dying = walk(campaign, lambda screen: screen.prompt.kind == "fate")
    moves.choose(campaign, None, next(o.key for o in dying.prompt.options if o.verb == "die"))
    return hero


def test_a_sagas_book_opens_with_everyone_as_they_came_and_mourns_before_it_promotes():
    campaign = start(saga=SHORT)
    first = look(campaign).board.party
    end(campaign, "won")
    adventures.next_adventure(campaign, None)
    dead = bury(campaign)
    epilogue, promotion, *_ = (one.text for one in end(campaign, "won").chapter.afterword)
    assert (dead.name in epilogue, "advanced wizard" in promotion) == (True, True)

    adventures.next_adventure(campaign, None)
    moves.override(campaign, None, "rename", {"who": "hero-2", "name": "Zed"})
    called_off(campaign, "won", "won", "won")
    book = story_of(campaign)
    *founders, newcomer = book.heroes
    assert [(one.name, one.role) for one in founders] == [(one.name, one.role) for one in first]
    assert not any(one.status or "Marks" in one.about for one in (*founders, newcomer))
    assert [one.name for one in book.fallen] == [dead.name]


def test_a_finished_saga_is_a_book_with_an_epilogue_and_the_next_remembers_it():
    campaign = start(saga=SHORT)
    screen = called_off(campaign, *["won"] * 5)
    book = story_of(campaign)
    assert book.name == "Nobody Was Ever Lost"
    epilogue = export(campaign, "markdown").content.decode().partition("### Epilogue")[2]
    assert all(hero.name in epilogue.partition("## The world")[0] for hero in book.heroes)

    adventures.next_adventure(campaign, None, saga="any")
    assert screen.board.saga.legacy in story(campaign)
    assert look(campaign).board.saga.id != SHORT
    assert story_of(campaign).name == screen.campaign.name
    assert len(story_of(campaign, SHORT).chapters) == 5
    with pytest.raises(NotFoundError, match="no saga called"):
        story_of(campaign, "the-goose-war")


def test_a_sagas_book_has_no_thread_from_a_later_story():
    campaign = start(saga=SHORT)
    called_off(campaign, *["won"] * 5)
    world.add_lore(campaign, world.lore_from("thread", "Old business", ""))
    adventures.next_adventure(campaign, None, saga="any")
    world.add_lore(campaign, world.lore_from("thread", "New business", ""))
    whole, saga = ({one.name for one in story_of(campaign, id).world} for id in ("", SHORT))
    assert ("Old business" in saga, "New business" in whole - saga) == (True, True)


def test_play_now_starts_a_saga_whose_leads_are_buttons(client):
    assert 'data-play-now="rocket" name="saga" value="any"' in client.get("/").text
    client.post("/new/rocket", data={"saga": "any"})
    screen = end(1, "won")
    second = screen.board.saga.leads[1]
    assert f'value="next:{second.id}"' in client.get("/campaigns/1").text

    move = {"revision": screen.campaign.revision, "do": f"next:{second.id}"}
    assert second.name.replace("'", "&#39;") in client.post("/campaigns/1", data=move).text


def test_a_pack_can_hold_a_saga(command, tmp_path):
    (tmp_path / "geese.toml").write_text(HOMEBREW, "utf-8")
    command("import", str(tmp_path / "geese.toml"))
    listed = json.loads(command("content", "rocket", "sagas", "--json")[1])
    assert {"the-goose-war", SHORT} <= {one["id"] for one in listed}

    campaign = start(saga="the-goose-war")
    assert "The egg has rolled this way." in story(campaign)
    assert called_off(campaign, "won", "won").chapter.afterword[0].text == "Peace."


def test_a_game_with_no_sagas_says_so():
    with pytest.raises(IllegalError, match="no sagas"):
        start("simple", saga="any")
