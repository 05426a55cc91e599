"""A dead battery, a full disk, a second tab and an update, in the browser edition."""

import gzip
import re

from quickdelve.pocket.building import bundles
from quickdelve.pocket.building.site import build_site
from tests.support.engines import MAKE_A_MOVE
from tests.support.site import BASE


def position(phone):
    main = phone.app.locator("main")
    return main.locator("[name=revision]").first.input_value(), main.locator(
        ".choices"
    ).text_content()


def start_a_fight(phone, host):
    phone.open(host.address)
    phone.fetch("/new/rocket", {"seed": "3", "dice": "app"})
    phone.go("/campaigns/1")
    for _ in range(50):
        if phone.app.locator("[data-danger]").count():
            return
        phone.play(1)
    raise AssertionError("this dungeon has no fight")


def test_offline_a_killed_browser_resumes_at_the_same_move(phone, host):
    start_a_fight(phone, host)
    host.stop()
    phone.open(f"{host.address}#/campaigns/1")
    phone.play(1)
    before = position(phone)
    phone.kill()
    phone.switch_on()
    phone.open(host.address)
    phone.follow("text=Continue")
    assert position(phone) == before
    phone.play(1)

    phone.go("/print")
    phone.app.locator("[formaction$='/pocketmod/rocket']").click()
    phone.page.wait_for_selector("#told:has-text('Go online')")


def test_a_move_that_cannot_be_stored_is_refused_and_said(phone, host):
    start_a_fight(phone, host)
    before = position(phone)
    [worker] = phone.page.workers
    worker.evaluate("IDBObjectStore.prototype.put = () => { throw new Error('no room') }; 0")
    assert not phone.page.evaluate(MAKE_A_MOVE)
    assert "not saved" in phone.app.locator("#alert").inner_text()
    phone.follow("nav a:text-is('Play')")
    assert position(phone) == before
    phone.play(1)


def test_a_second_tab_takes_over_and_the_first_can_write_no_more(phone, host):
    start_a_fight(phone, host)
    first, before = phone.page, position(phone)
    phone.page = phone.context.new_page()
    phone.page.goto(first.url)
    phone.page.click("text=Play here instead")
    phone.wait_until_ready()
    assert position(phone) == before
    phone.play(1)
    after = position(phone)

    phone.page = first
    with first.expect_navigation():
        first.click("text=Play here again")
    phone.wait_until_ready()
    assert position(phone) == after

    # A tab that was asleep while another took over has not heard of it.
    first.evaluate(_TAKE_THE_SAVES, host.base)
    assert not first.evaluate(MAKE_A_MOVE)
    assert "another tab" in phone.app.locator("#alert").inner_text()


_TAKE_THE_SAVES = """async (home) => {
  const saves = new URL("saves.js", document.querySelector("script[type=module]").src);
  await (await import(saves)).readSaves(home, { token: "another tab" });
}"""


def test_an_update_waits_for_the_first_screen_and_comes_whole(phone, host, tmp_path, monkeypatch):
    [packed] = host.folder.glob("parts/*/app.packed")
    newer = gzip.decompress(packed.read_bytes()).replace(b"Skip to the page", b"Leap to the page")
    monkeypatch.setattr(bundles, "own_bundle", lambda theirs: newer)
    build_site(tmp_path / "newer", BASE)

    def version():
        return phone.app.locator(".skip").text_content().split()[0]

    start_a_fight(phone, host)
    host.folder, host.asked = tmp_path / "newer", []
    phone.page.evaluate(_UNTIL_AN_UPDATE_WAITS)
    assert [re.sub(".*/", "", path) for path in host.asked if "/parts/" in path] == ["app.packed"]
    host.stop()
    phone.play(1)
    phone.follow("a[href$='/journal']")
    phone.follow("nav a:text-is('Play')")
    assert version() == "Skip"
    before = position(phone)

    phone.follow("a.brand")
    phone.wait_until_ready()
    assert version() == "Leap"
    phone.follow("text=Continue")
    assert position(phone) == before


_UNTIL_AN_UPDATE_WAITS = """async () => {
  const registration = await navigator.serviceWorker.ready;
  for (let tries = 0; !registration.waiting && tries < 900; tries++) {
    if (!registration.installing) document.dispatchEvent(new Event("visibilitychange"));
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}"""
