"""Rocket Dungeons in a real browser."""

import time

import pytest
from playwright.sync_api import expect

from quickdelve.app.campaigns import listing
from quickdelve.app.play.screen import look
from tests.support.browser import assert_accessible, press, settle
from tests.support.campaigns import duel, start, story, take_suggestion


@pytest.fixture
def at(address, open_page):
    def open_campaign(campaign, path="", **options):
        page = open_page(**options)
        page.goto(f"{address}/campaigns/{campaign}{path}")
        return page

    return open_campaign


def key(page, name):
    page.keyboard.press(name)
    settle(page)


@pytest.mark.parametrize(("width", "theme"), [(1280, "light"), (360, "dark")])
def test_a_whole_adventure_from_play_now(address, open_page, monkeypatch, width, theme):
    monkeypatch.setattr("secrets.randbelow", lambda _: width)
    page = open_page(width, color_scheme=theme)
    page.on("request", lambda sent: sent.url.startswith(address) or page.errors.append(sent.url))
    page.goto(address)
    assert_accessible(page)
    press(page, page.locator("[data-play-now=rocket]"))
    page.wait_for_selector("[data-suggested]")
    assert_accessible(page)
    for click in range(100):
        if page.locator("[data-ended]").count():
            break
        box = page.locator("[data-suggested]").bounding_box()
        assert box["y"] + box["height"] <= 800, "the suggestion is always in reach"
        # A tap where the box is known to be spares Playwright's own slow checks of it.
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        settle(page)
        if click == 3:
            assert_accessible(page)
    assert page.locator("#announcer").text_content()
    assert_accessible(page)

    press(page, page.locator(".leads button").first)
    expect(page.locator(".quest")).to_contain_text("Chapter 2")
    assert look(1).chapter.quest.in_saga
    for path in ("/campaigns/1/journal?chapter=1", "/campaigns/1/world"):
        page.goto(address + path)
        assert_accessible(page)


def test_the_other_pages_are_accessible_on_a_phone(address, open_page):
    page, root = open_page(360), f"/campaigns/{duel()}"
    own = [root + path for path in ("/overrule?who=hero-4", "/tools", "/settings")]
    for path in ["/campaigns", "/rules/rocket", "/new/rocket", "/new/rocket/single", *own]:
        page.goto(address + path)
        assert_accessible(page)


def test_by_keyboard_alone(at):
    campaign = duel()
    listing.configure(campaign, every_step=True)
    page = at(campaign)
    key(page, "Enter")
    key(page, "Enter")
    key(page, "u")
    assert look(campaign).campaign.cursor == 2
    assert page.locator("#announcer").text_content() == "Undone. Who acts?"
    key(page, "Enter")
    assert look(campaign).campaign.cursor == 3, "Enter is the suggestion's again, and no undo"
    assert "Enter" not in page.locator("#announcer").text_content()

    key(page, "n")
    page.keyboard.type("Half a thought")
    key(page, "Escape")
    key(page, "n")
    assert page.get_by_label("Your note").input_value() == "Half a thought"
    key(page, "Control+Enter")
    assert "Half a thought" in page.locator(".so-far").text_content()
    assert page.locator("#announcer").text_content() == "Saved.", "and no result is told twice"

    key(page, "t")
    key(page, "Enter")
    assert page.locator("#sheet .story-dice li").count() == 3
    assert look(campaign).chapter.entries[-1].kind == "note"


def test_a_double_click_is_one_move(at):
    campaign = duel()
    page = at(campaign)
    mouse, began = page.context.new_cdp_session(page), time.time()
    # Each half says when it happened, so that a busy machine cannot draw the two apart.
    for count in (1, 2):
        page.locator("[data-suggested]").scroll_into_view_if_needed()
        box = page.locator("[data-suggested]").bounding_box()
        half = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": count}
        half["timestamp"] = began + 0.12 * count
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send("Input.dispatchMouseEvent", {"type": kind, **half})
        settle(page)
    assert look(campaign).campaign.cursor == 2


def test_a_stale_tab_catches_up_and_keeps_what_was_typed(at):
    campaign = duel()
    page = at(campaign)
    key(page, "o")
    page.get_by_text("Rewrite this room").click()
    form = page.locator("form[action$='/rewrite']")
    form.locator("textarea").fill("Bats, mostly.")
    take_suggestion(campaign)

    press(page, form.get_by_role("button"))
    assert "already moved on" in page.locator("#alert").text_content()
    assert "409" in page.errors.pop()
    press(page, form.get_by_role("button"))
    assert "Bats, mostly." in page.locator(".scene").text_content()


def test_real_dice_are_tapped_typed_or_handed_back(at):
    campaign = duel(real_dice=True)
    page = at(campaign, width=360)
    assert_accessible(page)
    press(page, page.get_by_role("button", name="d6 showing 4"))
    press(page, page.locator("[data-suggested]"))
    key(page, "2")
    press(page, page.locator("[data-suggested]"))
    press(page, page.get_by_role("button", name="Roll this one for me"))
    dice = [entry.dice for entry in look(campaign).chapter.entries if entry.dice]
    assert [one.faces for one in dice if one.real] == [(4,), (2,)]
    assert len(dice) == 3


def test_pick_the_hero_then_what_they_do(at):
    campaign = duel()
    page = at(campaign)
    page.wait_for_selector(".danger:has-text('Deadly')")
    thief = look(campaign).board.party[1].name
    page.locator(".by-hero label", has_text=thief).click()
    choice = page.get_by_role("button", name=f"{thief} fights the giant")
    assert " ".join(choice.inner_text().split()).endswith("17%")
    press(page, choice)
    assert any(entry.title.startswith(f"{thief} fights") for entry in look(campaign).latest)


def test_any_line_of_the_journal_can_be_reworded(at):
    campaign = start()
    page = at(campaign, "/journal")
    press(page, page.locator(".story h3 + p a").first)
    page.get_by_label("This line").fill("It is dark. <b>")
    page.get_by_label("A note after it").fill("And damp.")
    press(page, page.get_by_role("button", name="Save"))
    assert story(campaign)[story(campaign).index("It is dark. <b>") + 1] == "And damp."
    assert "It is dark. <b>" in page.locator(".story").text_content()


def test_a_tap_on_a_foe_opens_its_numbers_as_they_stand(at):
    campaign = duel()
    page = at(campaign, width=360)
    (giant,) = look(campaign).board.foes
    page.locator(".foes .portrait").click(force=True)
    settle(page)
    key(page, "Escape")
    assert page.locator(".foes a:focus").count() == 0, "or Enter would open it again"
    press(page, page.locator(".foes a"))
    value = page.get_by_label("New value")
    assert value.input_value() == str(giant.hearts)
    page.get_by_label("Which").select_option("fight")
    assert value.input_value() == dict(giant.stats)["Fight"]
    value.fill("1")
    value.press("Enter")
    settle(page)
    assert dict(look(campaign).board.foes[0].stats)["Fight"] == "1"


def test_a_half_typed_title_outlives_its_sheet(at):
    page = at(start())
    rewrite, title = page.get_by_text("Rewrite it, or see the endings"), page.get_by_label("Title")
    press(page, rewrite)
    saved = title.input_value()
    # The sheet closes before the draft is kept, as after a quick Escape.
    title.evaluate("""(field) => {
        field.value = "Mine";
        field.dispatchEvent(new Event("input", { bubbles: true }));
        field.closest("dialog").close();
        field.closest("dialog").dispatchEvent(new Event("close"));
    }""")
    press(page, rewrite)
    assert title.input_value() == saved
    page.get_by_role("button", name="Put it back").click()
    assert title.input_value() == "Mine"
