import pytest
from markupsafe import escape

from quickdelve.app.campaigns import listing
from quickdelve.app.campaigns.open_campaign import writing as sitting_down
from quickdelve.app.journal import premises, writing
from quickdelve.app.play import moves
from quickdelve.app.play.screen import look
from quickdelve.app.play.turn import Turn
from quickdelve.engine import GM, Roll
from quickdelve.games.simple.schema.heroes import Pet
from quickdelve.store.records import Entry
from tests.support.campaigns import duel, start
from tests.support.sharing import offered


def move(phone, table, **form):
    return phone.post(f"/table/{table}", data={"revision": look(table).campaign.revision, **form})


def test_a_seat_holds_a_hero_or_two_that_nobody_else_has(server, sit):
    table = start()
    first, second = sit(table, "hero-1", "hero-2"), sit(table)

    def pick(phone, hero):
        return phone.post(f"/table/{table}/heroes", data={"hero": hero}).text

    assert "Two heroes is the most" in pick(first, "hero-3")
    assert "Someone else" in pick(second, "hero-2")
    assert all("not in the party" in pick(second, nobody) for nobody in ("", GM, "foe-1"))
    pick(first, "hero-2")
    pick(second, "hero-2")
    assert [seat.heroes for seat in server.share().keys.seats(table)] == [("hero-1",), ("hero-2",)]


def test_the_gm_sees_who_holds_a_hero_and_takes_the_seat_back(server, scan, sit):
    table = duel()
    phone = scan(server.link("invitation", table), headers={"user-agent": "iPad"})
    phone.post(f"/table/{table}/heroes", data={"hero": "hero-1"})
    owner, (seat,) = scan(server.link("owner")), server.share().keys.seats(table)
    assert "On an iPad" in owner.get(f"/campaigns/{table}/share").text
    owner.post(f"/campaigns/{table}/share/take-back", data={"seat": seat.id})
    assert move(phone, table, option="melee:hero-1::foe-1").status_code == 403
    assert move(sit(table, "hero-1"), table, option="melee:hero-1::foe-1").status_code == 200


def test_the_terminals_code_leads_to_the_game_that_is_opened_and_to_no_later_one(server, scan):
    table, private = start(), start()
    link = server.link("invitation")
    early = scan(link)
    assert "as soon as the GM opens a game" in early.arrival.text
    server.sharing.in_view = table
    assert early.get("/table").url.path == f"/table/{table}/heroes"
    server.sharing.in_view = private
    assert scan(link).arrival.url.path == f"/table/{table}/heroes"


def test_another_scan_keeps_a_seat_at_the_same_table_and_frees_one_at_another(server, sit):
    table, other = start(), start()
    phone, server.sharing.in_view = sit(table, "hero-1"), table
    for link in (server.link("invitation", table), server.link("invitation")):
        assert phone.get(link).url.path == f"/table/{table}"
    assert phone.get(server.link("invitation", other)).url.path == f"/table/{other}/heroes"
    assert server.share().keys.held_at(table) == {}


def test_a_seat_makes_no_move_but_its_own(client):
    table, keys = duel(), client.app.state.sharing.start("127.0.0.1", 80).keys
    moves.choose(table, None, "melee:hero-3::foe-1")
    seat = keys.sit(keys.key_for("invitation", table), ["hero-1"], "a phone")
    client.cookies, before = {"quickdelve-80": seat.secret}, look(table)
    for option in ("melee:hero-2::foe-1", "flee"):
        assert "not your" in move(client, table, option=option).text
    for action in ("undo", "redo", "reroll", "finish", "next"):
        assert "Only the GM" in move(client, table, do=action).text
    assert look(table) == before


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_playing_from_the_phones(server, scan, sit, game):
    """At each step, each phone has its own moves and no other's, and none has the GM's notes."""
    table = start(game, seed=3, real_dice=True, rooms=3, adventure="")
    heroes = [hero.id for hero in look(table).board.party]
    phones = {held: sit(table, *held) for held in (tuple(heroes[:2]), tuple(heroes[2:]))}
    television, made = scan(server.link("watcher", table)), 0
    while not (now := look(table)).chapter.result and now.campaign.cursor < 25:
        rolling = isinstance(now.prompt, Roll)
        actor = now.prompt.actor if rolling else now.suggested.option.actor
        form = {"do": "roll"} if rolling else {"option": now.suggested.option.key}
        for held, device in [*phones.items(), ((), television)]:
            page = device.get(f"/table/{table}").text
            own = {offer.option.key for offer in now.board.offers if offer.option.actor in held}
            verbs = ("go", "take") if held and game == "simple" else ()
            anyones = {offer.option.key for offer in now.board.offers if offer.option.verb in verbs}
            assert offered(page) == own | anyones
            assert ('value="roll"' in page) == (rolling and actor in held)
            assert "/campaigns" not in page
            notes = now.board.scene.gm_notes.splitlines() if now.board.scene else []
            assert not any(escape(line) in page for line in notes if line)
            if actor not in held and form.get("option") not in anyones:
                assert move(device, table, **form).status_code in (400, 403)
        if holder := next((phones[held] for held in phones if actor in held), None):
            made += move(holder, table, **form).raise_for_status().is_success
        else:
            moves.follow_suggestion(table, now.campaign.revision)
    assert made > 5


@pytest.mark.parametrize("game", ["rocket", "simple"])
def test_no_guest_is_sent_the_gms_words(server, scan, sit, game):
    table = start(game)
    writing.add_note(table, "SECRET note")
    premises.rewrite_quest(table, 1, "<b>A quest</b>", "Go.", ["SECRET ending"])
    with sitting_down(table) as sitting:
        for kind, audience in (("prose", GM), ("ruling", GM), ("oracle", "")):
            writing.place_entry(sitting, Entry(kind=kind, text="SECRET", audience=audience))
        writing.place_entry(sitting, Entry(kind="prose", text="<b>For all</b>"))
    seat, television = sit(table, "hero-1"), scan(server.link("watcher", table))
    pages = [seat.get("/").text, television.arrival.text, sit(table).arrival.text]
    assert not any(bad in page for page in pages for bad in ("SECRET", "<b>For", "<b>A quest"))
    assert all("For all" in page for page in pages[:2])
    shown = television.arrival.text.split("<main")[1].split("</main")[0]
    but_for_mute = shown.replace('<button type="button" id="mute"', "")
    assert not any(tag in but_for_mute for tag in ("<a ", "<button", "<form"))


def test_any_child_with_a_seat_picks_the_door(sit):
    table = start("simple", seed=3)
    phone = sit(table, "hero-2")
    while look(table).suggested is None or look(table).suggested.option.verb != "go":
        moves.follow_suggestion(table, None)
    door = look(table).suggested
    move(phone, table, option=door.option.key).raise_for_status()
    assert look(table).board.dungeon.here == door.room


def test_a_child_with_a_seat_can_hand_a_treasure_to_another(sit):
    table = start("simple", seed=3)
    while not look(table).state.loot:
        moves.follow_suggestion(table, None)
    (prize,) = look(table).state.loot
    move(sit(table, "hero-2"), table, option=f"take:hero-1:{prize.id}").raise_for_status()
    assert prize in look(table).state.hero("hero-1").items


def test_those_who_wait_see_the_pictures_being_chosen_between(server, scan, sit):
    table = start("simple", seed=3)
    while not any(offer.option.verb == "try" for offer in look(table).board.offers):
        moves.follow_suggestion(table, None)
    now = look(table)
    idle = next(hero.id for hero in now.board.party if hero.id != now.prompt.actor)
    for device in (scan(server.link("watcher", table)), sit(table, idle)):
        shown = (
            device.get(f"/table/{table}").text.partition("on-the-table")[2].partition("</ul>")[0]
        )
        assert all(escape(way.label) in shown for way in now.state.here.room.scene.approaches)
        assert "<button" not in shown


def test_any_child_with_a_seat_names_the_pet(sit):
    table = start("simple", seed=3)
    with sitting_down(table) as sitting:
        turn, puppy = Turn(sitting), sitting.library.get(Pet, "ghost-puppy")
        turn.state = turn.state._replace(stray=puppy, fight=None)
        turn.commit()
    phone = sit(table, "hero-2")
    page = move(phone, table, option=min(offered(phone.get("/").text))).text
    assert f'<b class="name">{escape(puppy.names[0])}</b>' in page


def test_a_deleted_campaign_tells_its_guests_and_they_return_with_it(sit):
    table = start("simple")
    phone = sit(table, "hero-1")
    listing.delete(table)
    for address in ("/", f"/table/{table}", f"/table/{table}/heroes"):
        page = phone.get(address)
        assert (page.status_code, "scan its code" in page.text) == (410, True)
    listing.restore(table)
    assert look(table).board.party[0].name in phone.get("/").text


def test_a_seat_outlasts_a_restart_and_a_scan_of_the_new_code(server, sit):
    table = start("simple")
    phone = sit(table, "hero-1")
    server.stop()
    server.start(share=True)
    page = phone.get(server.link("invitation"))
    assert page.url.path == f"/table/{table}"
    assert list(server.sharing.now.keys.held_at(table)) == ["hero-1"]
