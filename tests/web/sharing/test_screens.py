"""Several real browsers at one table."""

import pytest
from playwright.sync_api import expect

from quickdelve.app.campaigns import backups, listing
from quickdelve.app.journal import writing
from quickdelve.app.play import moves
from quickdelve.app.play.screen import look
from quickdelve.kit.setup import Recruit
from quickdelve.web.pages import share
from tests.support.browser import assert_accessible, press
from tests.support.campaigns import duel, play_to_the_end, start
from tests.support.sharing import WIFI

PATIENCE = 20_000
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_DRAWS = "window.draws = 0; document.addEventListener('quickdelve:drawn', () => draws++)"


@pytest.fixture
def visit(server, open_page):
    def visit_(link, *size, hero=None, **options):
        page = open_page(*size, **options)
        page.goto(link)
        if hero:
            page.click(f"[value={hero}]")
            page.wait_for_url(lambda url: not url.endswith("heroes"))
        return page

    return visit_


def level(table, *pages):
    """Wait until each page shows the campaign as it now stands."""
    for page in pages:
        changes = str(look(table).campaign.changes)
        shown = page.locator("[data-changes]")
        expect(shown).to_have_attribute("data-changes", changes, timeout=PATIENCE)


def forgive(page, words):
    """The browser itself logs a request that was refused, and no script can stop that."""
    page.errors[:] = [error for error in page.errors if words not in error]


def test_an_evening_from_the_share_sheet(server, visit, monkeypatch):
    monkeypatch.setattr(share, "home_addresses", lambda: {WIFI: "wlan0", "127.0.0.3": "eth0"})
    table = duel()
    gm = visit(f"{server.address}/campaigns/{table}", 360, 740)
    press(gm, gm.get_by_role("link", name="Share"))
    press(gm, gm.get_by_role("button", name="Start sharing"))
    players, watchers = gm.locator(".code code").all_text_contents()
    sister, television = visit(players, 360, 740, color_scheme="dark"), visit(watchers, 1280, 720)
    brother = visit(players, 360, 740, hero="hero-1", user_agent="iPhone")
    expect(sister.locator("[value=hero-1]")).to_be_disabled(timeout=PATIENCE)
    expect(gm.locator("#sheet")).to_contain_text("On an iPhone", timeout=PATIENCE)
    expect(gm.locator("[data-held-on]")).to_have_attribute("data-figure", "hero-1")

    press(brother, brother.locator("[name=option]").first)
    assert (look(table).campaign.cursor, server.sharing.in_view) == (2, table)
    level(table, gm, television, brother)
    for page in (gm, sister, brother, television):
        assert_accessible(page)

    press(gm, gm.get_by_role("button", name="Take back"))
    expect(brother.locator("h1")).to_have_text("This door needs a key", timeout=PATIENCE)
    expect(sister.locator("[value=hero-1]")).to_be_enabled(timeout=PATIENCE)
    assert_accessible(brother)
    forgive(brother, "403")


def test_a_childs_dice_outlast_a_note_and_a_restart(server, visit):
    table = start("simple", seed=3, real_dice=True)
    while not (look(table).suggested and look(table).suggested.option.verb == "attack"):
        moves.follow_suggestion(table, None)
    child = visit(server.link("invitation", table), 360, 740, hero=look(table).prompt.actor)
    television = visit(server.link("watcher", table), 768, 1024)
    press(child, child.locator("[data-suggested]"))
    dice = child.locator(".one-die").all()
    dice[0].locator(".key").nth(2).click()

    writing.add_note(table, "They are doing well.")
    level(table, child, television)
    server.stop()
    expect(child.locator("#trouble")).to_contain_text("Trying again", timeout=PATIENCE)
    writing.add_note(table, "The laptop slept.")
    server.start(share=True)
    level(table, child, television)
    expect(child.locator("#trouble")).to_be_empty()
    forgive(child, "ERR_CONNECTION_REFUSED")

    for die in dice[1:]:
        die.locator(".key").nth(3).click()
    assert_accessible(child)
    press(child, child.locator("[data-go]"))
    thrown = next(entry.dice for entry in look(table).latest if entry.dice)
    assert (thrown.faces, thrown.real) == ((3, *[4] * len(dice[1:])), True)
    level(table, television)
    assert_accessible(television)


def test_two_tabs_keep_level_with_sharing_off(server, visit):
    table = duel()
    backup = backups.make()
    mover, other = (visit(f"{server.address}/campaigns/{table}", 360, 740) for _ in range(2))
    mover.evaluate(COUNT_DRAWS)
    press(mover, mover.locator("[data-suggested]"))
    level(table, other)
    press(other, other.locator("#undo"))
    level(table, mover)
    assert mover.evaluate("draws") == 2  # Its own move, once, and the other's.
    backups.restore(backup.name)
    level(table, mover, other)


def test_half_typed_words_and_their_focus_outlast_a_redraw(server, visit):
    table = duel()
    play_to_the_end(table)
    page = visit(f"{server.address}/campaigns/{table}")
    page.get_by_text("Add one thing to the world").click()
    page.locator("main [name=name]").fill("Old Mar")
    writing.add_note(table, "From the terminal.")
    expect(page.locator(".so-far")).to_contain_text("From the terminal.", timeout=PATIENCE)
    page.keyboard.type("ta")
    expect(page.locator("main [name=name]")).to_have_value("Old Marta")
    level(table, page)


def test_a_hidden_tab_lets_go_and_catches_up_when_it_is_seen(server, visit):
    table = duel()
    page = visit(server.link("invitation"), 360, 740)
    assert_accessible(page)
    server.sharing.in_view = table
    expect(page.locator("h1")).to_have_text("Who are you?", timeout=PATIENCE)
    page.wait_for_load_state()

    page.evaluate(HIDE, True)
    with page.expect_response("**/live"):
        page.evaluate(HIDE, False)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/live")):
        page.evaluate(HIDE, True)
    moves.follow_suggestion(table, None)
    page.evaluate(HIDE, False)
    level(table, page)


def test_a_phone_hears_that_its_game_was_deleted_and_returns_with_it(server, visit):
    table = start("simple")
    phone = visit(server.link("invitation", table), 360, 740, hero="hero-1")
    listing.delete(table)
    expect(phone.locator("h1")).to_have_text("This game has been put away", timeout=PATIENCE)
    listing.restore(table)
    expect(phone.locator(".tabletop")).to_be_visible(timeout=PATIENCE)
    forgive(phone, "410")


def test_the_television_turns_the_heroes_last_pages_and_cuts_off_no_word(server, visit):
    party = [
        Recruit(class_id=calling, name=name, picks={"level": "10"})
        for name, calling in (("Ada", "cleric"), ("Bo", "wizard"))
    ]
    table = start(
        "simple", party=party, adventure="the-day-that-would-not-end", difficulty="gentle"
    )
    play_to_the_end(table)
    television = visit(server.link("watcher", table), 1280, 720)
    television.evaluate("document.fonts.ready")
    for name in ("Ada", "Bo", "Ada"):
        expect(television.locator(".farewell:visible h3")).to_contain_text(name)
        hidden = "cards => cards.map(card => card.scrollHeight - card.clientHeight)"
        assert television.locator(".farewells, .here").evaluate_all(hidden) == [0, 0]
        television.keyboard.press("Enter")
