import pytest

from quickdelve.app.campaigns import listing
from quickdelve.app.journal import premises, world, writing
from quickdelve.app.play import moves
from quickdelve.app.play.screen import look
from tests.support.campaigns import duel, play_to_the_end, start
from tests.support.pages import form_to

SCRIPT = "<script>alert(1)</script>"


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "evil.example"},
        {"host": "127.0.0.1.evil.example:80"},
        {"origin": "http://evil.example"},
        {"origin": "http://127.0.0.1:9"},
        {"origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    assert client.post("/new/rocket", headers=headers).status_code == 403
    assert client.get("/", headers=headers).status_code == 403
    assert listing.list_campaigns() == []


def test_a_form_posted_twice_moves_once(client):
    campaign = duel()
    screen = look(campaign)
    form = {"revision": screen.campaign.revision, "option": screen.suggested.option.key}
    replies = [client.post(f"/campaigns/{campaign}", data=form) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 409]
    assert look(campaign).campaign.cursor == 2


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"revision": 1, "face": 7}, "A d6 cannot show 7"),
        ({"revision": 1, "face": "six"}, "must be a whole number"),
        ({"revision": 1, "option": "flee"}, "waiting for dice"),
        ({"revision": 1, "do": "undo"}, "nothing more to undo"),
        ({"revision": 1, "do": "next"}, "not over yet"),
        ({"revision": 1}, "holds no move"),
        ({"face": 3}, "`revision` must be a whole number"),
    ],
)
def test_a_bad_move_names_its_cause_and_changes_nothing(client, form, cause):
    campaign = start(real_dice=True)
    before = look(campaign)
    reply = client.post(f"/campaigns/{campaign}", data=form)
    assert (reply.status_code, cause in reply.text) == (400, True)
    assert look(campaign) == before


def test_a_refused_form_hands_the_words_back(client):
    form = {"revision": 0, "title": "The Loft", "text": "Bats, mostly."}
    reply = client.post(f"/campaigns/{start()}/overrule/rewrite", data=form)
    assert (reply.status_code, "Bats, mostly." in reply.text) == (409, True)


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_names_and_notes_stay_text_on_every_page(client, game):
    hero = {"hero.0.class_id": "wizard", "hero.0.name": SCRIPT}
    root = client.post(f"/new/{game}", data={"name": SCRIPT, "seed": 1, **hero}).url.path
    writing.add_note(1, f"**bold** {SCRIPT} [x](javascript:alert(1)) ![](http://evil.example/x)")
    premises.rewrite_quest(1, 1, SCRIPT, SCRIPT, [SCRIPT])
    world.add_lore(1, world.lore_from("person", SCRIPT, SCRIPT))
    own = ["", "/journal", "/journal?q=script", "/world", "/settings", "/overrule", "/chapters/1"]
    for address in ["/", "/campaigns", *(root + page for page in own)]:
        page = client.get(address).text
        assert "&lt;script&gt;" in page
        assert not any(bad in page for bad in (SCRIPT, 'href="javascript', 'src="http'))
    assert "<strong>bold</strong>" in client.get(f"{root}/journal").text


@pytest.mark.parametrize(
    "address", ["/nowhere", "/campaigns/9", f"/campaigns/{10**30}", "/rules/chess", "/new/chess"]
)
def test_a_missing_page_says_so(client, address):
    reply = client.get(address)
    assert (reply.status_code, "There is no" in reply.text) == (404, True)


def test_the_set_up_form_makes_the_party_that_was_asked_for(client):
    form = {
        "hero.0.class_id": "knight",
        "hero.0.name": "Zoë",
        "hero.0.item": "magic-sword",
        "hero.1.class_id": "",
        "rooms": 7,
        "rule.charm": "not-bosses",
        "dice": "real",
    }
    client.post("/new/rocket", data=form)
    screen = look(1)
    (hero,) = screen.board.party
    assert (hero.name, hero.role, hero.most_hearts) == ("Zoë", "Knight", 2)
    assert "Magic Sword" in [badge.label for badge in hero.badges]
    assert (screen.board.dungeon.most_rooms, screen.dice) == (7, (6,))
    assert screen.setup.rules == {"charm": "not-bosses"}


@pytest.mark.parametrize(("title", "kept"), [("", []), ("My own", ["My own"])])
def test_proposing_another_premise_keeps_what_was_typed_over_the_old(client, title, kept):
    campaign = start()
    quest = look(campaign).chapter.quest
    form = form_to(client, f"/campaigns/{campaign}/chapters/1")
    form.send(at=f"/campaigns/{campaign}/premise", title=title or quest.title)
    assert look(campaign).chapter.quest.title != quest.title
    assert [entry.text.splitlines()[0] for entry in writing.set_aside(campaign)] == kept


def test_a_map_on_paper_goes_on_to_its_next_room_with_the_same_heroes(client):
    campaign = duel()
    moves.override(campaign, None, "foes-flee", {})
    screen = play_to_the_end(campaign)
    assert "Another room on your map?" in client.get(f"/campaigns/{campaign}").text
    form = {"do": "next", "single": "fight", "foe": ["orc", "", "orc"]}
    client.post(f"/campaigns/{campaign}", data=form | {"revision": screen.campaign.revision})
    board = look(campaign).board
    assert [foe.role for foe in board.foes] == ["Orc", "Orc"]
    assert [hero.name for hero in board.party] == [hero.name for hero in screen.board.party]
