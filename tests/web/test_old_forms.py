"""Two tabs: `a` and `b` are the same form, opened at the same moment."""

import pytest

from quickdelve.app.campaigns import listing
from quickdelve.app.homebrew.libraries import library_of
from quickdelve.app.homebrew.packs import packs_folder
from quickdelve.app.journal import chapters, world, writing
from quickdelve.app.play import adventures, moves
from quickdelve.app.play.screen import look
from tests.support.campaigns import start
from tests.support.forms import make, send
from tests.support.pages import form_to, forms_in, soup
from tests.support.tales import end

ROOT = "/campaigns/1"


def two_tabs(client, address):
    return form_to(client, address), form_to(client, address)


def aside():
    return [entry.text for entry in writing.set_aside(1)]


def own_ending(client):
    return next(one for one in forms_in(client, soup(client.get(ROOT))) if "own" in one.written)


def latest_lore():
    return world.read_world(1)[-1]


@pytest.fixture
def nan(client):
    world.add_lore(start(), world.lore_from("person", "Nan", "Sells eels."))
    return two_tabs(client, f"{ROOT}/world/{latest_lore().number}")


def test_a_description_saved_later_leaves_a_new_name_alone(nan):
    a, b = nan
    a.send(name="Nan Pike", settled="1", returns="friend")
    b.send(text="Sells eels. Owes money.")
    known = latest_lore()
    assert (known.lore.name, known.lore.text) == ("Nan Pike", "Sells eels. Owes money.")
    assert (known.settled, known.lore.returns, aside()) == (True, "friend", [])


def test_a_true_clash_keeps_both_and_says_so(nan):
    a, b = nan
    assert "another window" not in a.send(text="Sells eels, and hats.").text
    assert "also changed in another window" in b.send(text="Sells eels, and figs.").text
    assert (latest_lore().lore.text, aside()) == (
        "Sells eels, and figs.",
        ["Sells eels, and hats."],
    )


def test_a_form_for_someone_who_was_removed_harms_no_newcomer(nan):
    a, b = nan
    b.send(do="remove")
    world.add_lore(1, world.lore_from("place", "The Weir", "Wet."))
    assert "was gone" in a.send(text="Keeps bees.").text
    assert (latest_lore().lore.name, latest_lore().lore.text) == ("The Weir", "Wet.")
    assert aside() == ["Nan: Keeps bees.", "Nan: Sells eels."]


def test_two_tabs_of_settings_add_up(client):
    start("simple")
    a, b = two_tabs(client, f"{ROOT}/settings")
    rule = next(name for name in a.values if name.startswith("rule."))
    other = a.tag.select_one(f"[name='{rule}']:not([checked])")["value"]
    a.send(name="Tuesdays", adding="1", lacking=["", "4"], **{rule: other})
    b.send(speak="1", lacking=["", "12"])
    screen = look(1)
    assert (screen.campaign.name, screen.settings.lacking) == ("Tuesdays", (4, 12))
    assert (screen.settings.adding, screen.settings.speak) == (True, True)
    assert screen.settings.rules == {rule.removeprefix("rule."): other}


def test_two_names_for_a_campaign_are_both_kept(client):
    start()
    a, b = two_tabs(client, f"{ROOT}/settings")
    a.send(name="Tuesdays")
    b.send(name="Fridays")
    assert (listing.get(1).name, aside()) == ("Fridays", ["Tuesdays"])


def test_a_title_a_premise_and_two_endings_from_two_tabs_all_stand(client):
    start()
    a, b = two_tabs(client, f"{ROOT}/chapters/1")
    first, second, *rest = a.values["ending"]
    a.send(title="The Goat", ending=["Cake.", second, *rest])
    b.send(text="For the goat.", ending=[first, "Soup.", *rest])
    quest = look(1).chapter.quest
    assert (quest.title, quest.text) == ("The Goat", "For the goat.")
    assert [ending.text for ending in quest.endings[:2]] == ["Cake.", "Soup."]


def test_an_ending_goes_to_the_chapter_whose_page_it_was_written_on(client):
    end(start(), "won")
    own = own_ending(client)
    adventures.next_adventure(1, None)
    second = end(1, "won").chapter.ending
    own.send(own="They open a bakery.")
    assert [told.ending for told in chapters.read_all(1)] == ["They open a bakery.", second]
    assert aside() == []


def test_an_addition_to_the_world_is_credited_to_the_chapter_that_offered_it(client):
    end(start(), "won")
    old = form_to(client, ROOT, "/world")
    adventures.next_adventure(1, None)
    old.send(name="Nan")
    assert (latest_lore().lore.name, latest_lore().chapter) == ("Nan", 1)


def test_an_ending_for_a_chapter_that_was_undone_is_handed_back(client):
    first = end(start(), "won")
    adventures.next_adventure(1, None)
    end(1, "won")
    own = own_ending(client)
    while look(1).chapter.number > 1:
        moves.undo(1, None)
    assert soup(own.send(own="They open a bakery.")).textarea.text == "They open a bakery."
    assert look(1).chapter.ending == first.chapter.ending


@pytest.mark.parametrize("page", ["", "/chapters/1"])
def test_an_old_page_rerolls_no_later_chapters_premise(client, page):
    start()
    old = form_to(client, ROOT + page, page or "/premise")
    end(1, "won")
    adventures.next_adventure(1, None)
    quest = look(1).chapter.quest
    assert (old.send(f"{ROOT}/premise").status_code, look(1).chapter.quest) == (400, quest)


def test_discarding_what_is_already_gone_destroys_nothing_else(client):
    start()

    def set_one_aside(name):
        world.add_lore(1, world.lore_from("person", name, "Gone."))
        world.remove_lore(1, latest_lore().number)

    set_one_aside("Nan")
    a, b = two_tabs(client, f"{ROOT}/journal")
    b.send(do="discard")
    set_one_aside("Bert")
    assert (a.send(do="discard").status_code, aside()) == (404, ["Bert: Gone."])


def test_an_override_that_is_sent_again_changes_only_what_was_typed(client):
    start()
    old = form_to(client, f"{ROOT}/overrule?only=rewrite")
    moves.override(1, None, "rewrite", {"text": "Bats, mostly."})
    old.send(title="The Loft", revision=listing.get(1).revision)
    scene = look(1).board.scene
    assert (scene.title, scene.text) == ("The Loft", "Bats, mostly.")


def test_a_homebrew_monster_takes_changes_from_two_tabs(client):
    address = str(make(client, "simple/monsters", name="Grub").url)
    a, b, c = (client.get(address) for _ in range(3))
    send(client, a, attack="11", text="Slimy.")
    send(client, b, defense="12")
    grub = library_of("simple").section("monsters")["grub"]
    assert (grub.attack, grub.defense, grub.text) == (11, 12, "Slimy.")

    told = send(client, c, text="Dry.").text
    assert ("another window" in told, "Slimy." in told) == (True, True)
    assert library_of("simple").section("monsters")["grub"] == grub.but(text="Dry.")
    assert any("Slimy." in path.read_text() for path in packs_folder().glob("earlier/*/*"))
