import pytest
from PIL import Image
from playwright.sync_api import expect

from quickdelve.app.campaigns import listing
from quickdelve.app.homebrew.packs import find_pack
from quickdelve.app.play.screen import look
from tests.support.browser import assert_accessible, press
from tests.support.campaigns import start

# However busy the machine is, the page's clock has this many milliseconds between two clicks.
PACE_CLICKS = """(gap) => {
  Date.now = () => Number(sessionStorage.clock ?? 0);
  addEventListener("click", () => (sessionStorage.clock = Date.now() + gap), true);
}"""


def test_a_half_built_hero_outlives_a_reload_and_back(address, open_page, tmp_path):
    Image.new("RGB", (40, 40), "teal").save(drawing := tmp_path / "drawing.png")
    page = open_page()
    page.goto(f"{address}/new/simple")
    hero = page.locator("[data-slot]").first
    hero.locator("[data-part=class] label", has=page.locator("[value=wizard]")).click()
    hero.locator("[data-part=race] label", has=page.locator("[value=dwarf]")).click()
    hero.locator("[data-part=name]").fill("Sparkle")
    hero.locator("[data-upload]").set_input_files(drawing)
    expect(hero.locator("[data-uploaded] input")).to_be_checked()
    page.wait_for_function("() => Object.values(sessionStorage).join().includes('upload:')")

    for leave in (page.reload, lambda: (page.goto(address), page.go_back())):
        leave()
        expect(hero.locator("[data-part=name]")).to_have_value("Sparkle")
        expect(hero.locator("[data-part=class] :checked")).to_have_value("wizard")
        expect(hero.locator("[data-class]:visible")).to_have_attribute("data-class", "wizard")
    page.locator("[data-set-off]").click()
    page.wait_for_url("**/campaigns/1")
    made = look(1).setup.party[0]
    assert (made.name, made.class_id, made.picks["race"]) == ("Sparkle", "wizard", "dwarf")
    assert made.picture.startswith("upload:")

    page.goto(f"{address}/new/simple")
    expect(hero.locator("[data-part=name]")).not_to_have_value("Sparkle")


def test_a_name_that_was_cancelled_is_offered_but_never_applied(address, open_page):
    name = listing.get(start()).name
    page = open_page(360, 740)
    page.goto(f"{address}/campaigns")
    rename = page.get_by_role("link", name="Rename")
    press(page, rename)
    page.locator("#sheet [name=name]").fill("Second thoughts")
    page.get_by_role("button", name="Close").click()
    press(page, rename)
    assert_accessible(page)
    page.get_by_text("Real dice").click()
    press(page, page.get_by_role("button", name="Save"))
    assert (listing.get(1).name, look(1).settings.real_dice) == (name, True)

    press(page, rename)
    page.locator("#sheet [name=name]").fill("Third thoughts")
    page.get_by_role("button", name="Close").click()
    press(page, rename)
    page.get_by_role("button", name="Put it back").click()
    listing.rename(1, "From elsewhere")
    press(page, page.get_by_role("button", name="Save"))
    expect(page.locator("#alert")).to_contain_text("also changed in another window")
    assert listing.get(1).name == "Third thoughts"


def test_a_half_written_note_comes_back_by_itself(address, open_page):
    page = open_page()
    page.goto(f"{address}/campaigns/{start()}/journal")
    note = page.get_by_role("link", name="Add a note")
    press(page, note)
    page.locator("#sheet textarea").fill("The goat")
    page.get_by_role("button", name="Close").click()
    page.reload()
    press(page, note)
    expect(page.locator("#sheet textarea")).to_have_value("The goat")


def test_back_from_fighting_a_new_monster_leads_to_that_monster(address, open_page):
    page = open_page()
    page.goto(f"{address}/homebrew/simple/monsters/form")
    page.locator("[name=name]").fill("Grub")
    page.get_by_role("button", name="Fight it now").click()
    page.wait_for_url("**/campaigns/1")
    page.go_back()
    expect(page.locator("[name=name]")).to_have_value("Grub")
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        page.get_by_role("button", name="Save", exact=True).click()
    assert [one.id for one in find_pack("my-simple").definitions] == ["grub"]


@pytest.mark.parametrize("gap", [80, 250])
def test_a_double_click_makes_one_campaign_and_one_copy(address, open_page, gap):
    page = open_page()
    page.add_init_script(f"({PACE_CLICKS})({gap})")

    def double_click(button):
        box = button.bounding_box()
        page.mouse.move(box["x"] + 9, box["y"] + 9)
        for pause in (gap, 500):
            page.mouse.down()
            page.mouse.up()
            page.wait_for_timeout(pause)
        page.wait_for_load_state()

    page.goto(address)
    double_click(page.locator("[data-play-now]").first)
    page.wait_for_url("**/campaigns/1")
    page.goto(f"{address}/campaigns")
    double_click(page.get_by_role("button", name="Copy"))
    expect(page.get_by_role("button", name="Copy")).to_have_count(2)
    assert len(listing.list_campaigns()) == 2
