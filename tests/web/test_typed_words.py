"""Whatever a person typed is in the story or under Set aside, whole, until they discard it."""

from contextlib import suppress
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from quickdelve.app.campaigns import exports
from quickdelve.app.homebrew.packs import save_pack
from quickdelve.app.journal import chapters, premises, world, writing
from quickdelve.app.play import adventures, moves, narrator_tools
from quickdelve.app.play.old_forms import Shown
from quickdelve.app.play.screen import look
from quickdelve.errors import IllegalError
from quickdelve.games.registry import GAMES
from tests.support.campaigns import duel, start, story, take_suggestion
from tests.support.pages import form_to, forms_in, soup
from tests.support.paper import pages_of, text_of
from tests.support.tales import end, on_to

ROOT = "/campaigns/1"
ANY = st.integers(0, 999)
ACTS = {
    "play": lambda id: moves.follow_suggestion(id, None),
    "undo": lambda id: moves.undo(id, None),
    "undo twice": lambda id: [moves.undo(id, None) for _ in range(2)],
    "redo": lambda id: moves.redo(id, None),
    "reroll": lambda id: moves.reroll(id, None),
    "another room": lambda id: moves.override(id, None, "restock", {}),
    "another premise": premises.reroll_quest,
    "win": lambda id: moves.override(id, None, "end", {"outcome": "won"}),
    "flee": lambda id: moves.override(id, None, "end", {"outcome": "fled"}),
    "next": lambda id: adventures.next_adventure(id, None),
    "saga": lambda id: adventures.next_adventure(id, None, saga="any"),
}


def aside(campaign=1):
    return [entry.text for entry in writing.set_aside(campaign)]


def words_of(entries):
    """A room's heading shows even over no text."""
    return [f"{one.title} {one.text}" for one in entries if one.text or one.kind == "scene"]


def all_that_can_be_read(campaign):
    texts = words_of(writing.set_aside(campaign))
    texts += [f"{one.lore.name} {one.lore.text}" for one in world.read_world(campaign)]
    natures = filter(None, (hero.nature for hero in look(campaign).board.party))
    texts += [badge.meaning for nature in natures for badge in nature.badges]
    for told in chapters.read_all(campaign):
        texts += [told.quest.title, told.quest.text, told.ending, *words_of(told.entries)]
        texts += [one.name for one in (*told.board.party, *told.board.foes)]
        texts += [] if told.result else [told.quest.words]
    return " ".join(texts).lower()


class Writer(RuleBasedStateMachine):
    def __init__(self, client, game, used):
        super().__init__()
        self.client, self.used, self.numbers = client, used, count()
        self.id = start(game, rooms=3, adventure="generated")
        self.root, self.owed, self.open = f"/campaigns/{self.id}", set(), []

    def forms_at(self, page):
        forms = forms_in(self.client, soup(self.client.get(self.root + page)))
        return [form for form in forms if form.written]

    def fill(self, form, skipped):
        names = [name for place, name in enumerate(form.written) if place != skipped]
        typed = {name: [f"xq{next(self.numbers)}z" for _ in form.values[name]] for name in names}
        reply = form.send(**typed)
        if keep := [one for one in forms_in(self.client, soup(reply)) if "/keep" in one.action]:
            reply = keep[0].send()
        if reply.status_code == 200:
            self.owed |= {word for words in typed.values() for word in words}
            self.used.add(form.action.removeprefix(self.root).strip("0123456789"))

    @rule(page=ANY, which=ANY, skipped=st.integers(0, 3), later=st.booleans())
    def write(self, page, which, skipped, later):
        screen = look(self.id)
        lines = [one for one in screen.chapter.entries if one.kind not in ("roll", "ruling")]
        known = world.read_world(self.id)
        pages = ["", "", "/overrule", "/overrule", "/overrule", "/note", "/tools", "/world/new"]
        pages += [f"/chapters/{screen.chapter.number}", f"/world/{known[-1].number}"]
        pages += [f"/lines/{one.number}" for one in (lines[which % len(lines)], lines[-1])]
        if forms := self.forms_at(pages[page % len(pages)]):
            form = forms[which % len(forms)]
            self.fill(form, skipped)
            self.open += [form] * later

    @rule(skipped=st.integers(0, 3))
    def send_a_form_that_stood_open(self, skipped):
        if self.open:
            self.fill(self.open.pop(0), skipped)

    @rule(acts=st.lists(st.sampled_from(list(ACTS)), min_size=1, max_size=3))
    def act(self, acts):
        for act in acts:
            with suppress(IllegalError):
                ACTS[act](self.id)

    @rule(which=ANY, keep=st.booleans())
    def clear_one(self, which, keep):
        if listed := [entry for entry in writing.set_aside(self.id) if entry.number]:
            entry = listed[which % len(listed)]
            writing.take_back(self.id, entry.number, keep=keep)
            seen = f"{entry.title} {entry.text}".lower()
            self.owed = {word for word in self.owed if keep or word not in seen}

    @invariant()
    def nothing_is_lost(self):
        readable = all_that_can_be_read(self.id)
        assert {word for word in self.owed if word not in readable} == set()


@pytest.mark.parametrize("game", GAMES)
def test_words_typed_into_any_form_are_always_found_again(client, game):
    used = set()
    run_state_machine_as_test(
        lambda: Writer(client, game, used),
        settings=settings(max_examples=3, stateful_step_count=25, phases=[Phase.generate]),
    )
    assert len(used) >= 2, used


def at_a_question():
    on_to(start(rooms=7), "question")


def with_an_idea():
    start("simple", single="fight", foes=("ogre",))


def with_a_stray():
    scene = '[[scenes]]\nname = "Pond"\ntext = "Quack."\nsuccess = { pet = "duckling" }\n'
    save_pack("pond", '[pack]\ngame = "simple"\n' + scene)
    start("simple", single="fight", scene="pond")


# Forms that a short random walk seldom comes to, and the way to each.
FAR_FORMS = {
    "own-answer": at_a_question,
    "own-idea": with_an_idea,
    "name-pet": with_a_stray,
    **dict.fromkeys(("want", "flaw", "bond", "mark"), start),
}


@pytest.mark.parametrize("id", FAR_FORMS)
def test_words_are_told_while_they_stand_and_set_aside_when_they_are_undone(client, id):
    FAR_FORMS[id]()
    words = "a {pickled} <egg> for Zoë"
    form = form_to(client, f"{ROOT}/overrule?only={id}", id)
    form.send(**{form.written[0]: words}, other="hero-2").raise_for_status()
    assert (words.lower() in all_that_can_be_read(1), aside()) == (True, [])
    moves.undo(1, None)
    assert aside() == [words]
    moves.follow_suggestion(1, None)
    assert aside() == [words]
    assert soup(form.send(**{form.written[0]: "Too late"})).textarea.text == "Too late"


def test_a_want_of_ones_own_is_set_aside_when_a_later_chapter_replaces_it():
    moves.override(start(), None, "want", {"own": "wants to fly"})
    end(1, "won")
    adventures.next_adventure(1, None)
    assert aside() == []
    moves.override(1, None, "want", {"own": "longs for soup"})
    assert aside() == ["wants to fly"]


def test_a_sagas_rewritten_quest_outlives_following_the_other_lead():
    start(saga="nobody-was-ever-lost")
    *_, other = end(1, "won").board.saga.leads
    adventures.next_adventure(1, None)
    premises.rewrite_quest(1, 2, "The Goat", "For the goat.", [])
    moves.undo(1, None)
    adventures.next_adventure(1, None, lead=other.id)
    assert [text.split("\n\n")[:2] for text in aside()] == [["The Goat", "For the goat."]]


def test_an_undone_oracle_is_put_back_with_its_question():
    take_suggestion(duel())
    narrator_tools.keep(1, "Is it raining?", "No.")
    moves.undo(1, None)
    writing.take_back(1, writing.set_aside(1)[0].number, keep=True)
    last = look(1).chapter.entries[-1]
    assert (last.title, last.text, aside()) == ("Is it raining?", "No.", [])


@pytest.mark.parametrize(
    ("form", "typed"), [("restock", {}), ("own-room", {"title": "The Pit", "danger": "orc"})]
)
def test_a_room_of_ones_own_that_is_replaced_is_set_aside_until_that_is_undone(form, typed):
    own = {"title": "The Loft", "text": "Bats, mostly.", "danger": "orc"}
    moves.override(start(), None, "own-room", own)
    assert aside() == []
    moves.override(1, None, form, typed)
    assert (aside(), look(1).set_aside) == (["The Loft\n\nBats, mostly."], 1)
    moves.undo(1, None)
    assert "The Loft\n\nBats, mostly." not in aside()


def test_an_ending_of_ones_own_outlives_ending_another_way():
    moves.override(start(), None, "end", {"outcome": "won"})
    premises.pick_ending(1, None, "They open a {bakery}.")
    assert (look(1).chapter.ending, aside()) == ("They open a {bakery}.", [])
    moves.undo(1, None)
    moves.override(1, None, "end", {"outcome": "fled"})
    assert aside() == ["They open a {bakery}."]


@pytest.mark.parametrize("game", GAMES)
def test_a_reworded_room_is_what_the_card_and_the_form_show(client, game):
    start(game)
    scene = next(entry for entry in look(1).chapter.entries if entry.kind == "scene")
    form_to(client, f"{ROOT}/lines/{scene.number}").send(text="Bats, mostly.")
    assert scene.text not in soup(client.get(ROOT)).text
    form = form_to(client, f"{ROOT}/overrule?only=rewrite")
    assert form.values["text"] == ["Bats, mostly."]
    form.send(title="The Loft")
    card = look(1).board.scene
    assert (card.title, card.text, aside()) == ("The Loft", "Bats, mostly.", [])


def test_notes_stay_in_the_story_when_their_move_is_rerolled():
    take_suggestion(duel())
    writing.add_note(1, "The giant hums.")
    narrator_tools.keep(1, "Is it in tune?", "No.")
    moves.reroll(1, None)
    assert (story(1)[-2:], aside()) == (["The giant hums.", "No."], [])


def test_a_note_on_a_finished_chapter_follows_its_ending_everywhere(client):
    moves.override(start(), None, "end", {"outcome": "won"})
    premises.pick_ending(1, None, "Bakery")
    writing.add_note(1, "Afterthought")
    texts = [exports.export(1, kind).content.decode() for kind in ("html", "markdown", "lonelog")]
    texts += [client.get(f"{ROOT}/journal").text]
    texts += [text_of(pages_of(client.get("/print/book?campaign=1").content))]
    for text in texts:
        assert text.index("Bakery") < text.index("Afterthought")


def test_the_longest_note_is_taken_even_in_emoji_and_a_longer_one_is_handed_back(client):
    form = form_to(client, f"/campaigns/{start()}/note")
    form.send(note="🐉" * 99_000)
    assert story(1)[-1] == "🐉" * 99_000
    refused = soup(form.send(note="🐉" * 100_001))
    assert [area.text for area in refused.select("textarea")] == ["🐉" * 100_001]


def test_a_correction_sets_nothing_aside_but_a_new_text_does():
    writing.add_note(start(), "The goat ate teh map.")
    note = look(1).chapter.entries[-1]
    writing.edit_entry(1, note.number, "The goat ate the map.", Shown.of(text=note.text))
    assert aside() == []
    writing.edit_entry(1, note.number, "Rain.", Shown.of(text="The goat ate the map."))
    assert aside() == ["The goat ate the map."]
