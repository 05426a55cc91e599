from urllib.parse import urljoin

from PIL import Image
from playwright.sync_api import expect

from quickdelve.app.homebrew.libraries import library_of
from tests.support.browser import assert_accessible, press, settle
from tests.support.paper import pages_of, text_of


def verdict(page):
    return page.locator("#verdict:not([aria-busy])").inner_text()


def test_a_parent_makes_a_monster_with_two_specials_fights_it_and_prints_its_card(
    address, open_page, tmp_path, monkeypatch
):
    monkeypatch.setattr("secrets.randbelow", lambda _: 7)
    Image.new("RGB", (80, 60), "purple").save(tmp_path / "drawing.jpg")
    page = open_page(width=360)
    page.goto(f"{address}/homebrew")
    press(page, page.locator("[data-make=simple]"))
    page.get_by_label("Name", exact=True).fill("Źółty Wobbler")
    page.get_by_label("Photo").set_input_files(tmp_path / "drawing.jpg")
    page.wait_for_selector(".portrait[src*=upload]")
    # One alone is an easy fight, however these few changes strengthen it.
    page.select_option("[name='@count']", "4")
    before = verdict(page)
    page.get_by_role("checkbox", name="Grab").check()
    page.get_by_role("checkbox", name="Regenerate").check()
    page.get_by_label("Raise Wounds").click()
    after = verdict(page)
    assert "The heroes win" in after
    assert after != before
    expect(page.locator(".echo")).to_be_in_viewport()
    expect(page.locator(".echo")).to_contain_text("The heroes win")
    page.select_option("[name='@count']", "1")
    assert_accessible(page)

    press(page, page.get_by_role("button", name="Save"))
    expect(page.get_by_text("Saved in")).to_be_in_viewport()
    page.select_option("[name='@count']", "3")
    in_the_lab = page.get_by_role("link", name="Try it in the lab").get_attribute("href")
    assert 'id="A.foes.2"' in page.request.get(urljoin(address, in_the_lab)).text()
    page.select_option("[name='@count']", "1")
    card = page.get_by_role("link", name="Print its card").get_attribute("href")
    printed = pages_of(page.request.get(address + card).body())
    assert printed[0].images
    assert all(word in text_of(printed) for word in ("Wobbler", "Grab", "Regenerate"))

    press(page, page.get_by_role("button", name="Fight it now"))
    expect(page.locator("main")).to_contain_text("Źółty Wobbler")
    assert page.locator("main img[src*=upload]").count()
    for _ in range(400):
        if page.locator("[data-ended]").count():
            break
        press(page, page.locator("[data-suggested]").first)
    assert page.locator("[data-ended]").count()


def test_a_spell_is_put_together_from_effects_and_a_picture_found_by_name(address, open_page):
    page = open_page()
    page.goto(f"{address}/homebrew/rocket/spells/form")
    page.get_by_label("Name", exact=True).fill("Snail Time")
    page.get_by_role("button", name="Pick a picture").click()
    page.get_by_label("Find a picture").fill("snail")
    page.get_by_role("button", name="🐌").click()
    page.select_option("[name='effects.0.change']", "fight")
    page.fill("[name='effects.0.amount']", "-1")
    page.select_option("[name='effects.0.target']", "all-foes")
    press(page, page.get_by_role("button", name="Add effect"))
    expect(page.locator("[name='effects.1.change']")).to_be_focused()
    page.select_option("[name='effects.1.change']", "charm")
    expect(page.locator("[name='effects.1.target']")).to_have_value("one-foe")
    page.select_option("[name='effects.1.change']", "flee")
    page.get_by_label("Name", exact=True).press("Enter")
    page.wait_for_url("**id=snail-time#saved")
    settle(page)
    spell = library_of("rocket").section("spells")["snail-time"]
    effects = [(effect.change, effect.amount, effect.target) for effect in spell.effects]
    assert (spell.picture, effects) == ("🐌", [("fight", -1, "all-foes"), ("flee", 0, "self")])
