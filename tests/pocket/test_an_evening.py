"""The browser edition in Chromium, from a subfolder of a static host."""

import gzip
import io
import sqlite3
from base64 import b64decode
from contextlib import closing
from pathlib import Path

import pdfplumber
from bs4 import BeautifulSoup
from PIL import Image

from quickdelve.games.registry import GAMES
from tests.support.browser import assert_accessible

FILES = Path(__file__).parents[1] / "content" / "files"
FIRST = Path(__file__).parents[1] / "store" / "frozen" / "format-1"
SEEDED = {"seed": "7", "dice": "app", "name": "Zoë’s <b> tale"}


def story_on_the_server(client, game):
    path = client.post(f"/new/{game}", data=SEEDED | {"name": game}).url.path
    page = client.get(path)
    while not (soup := BeautifulSoup(page.text, "html.parser")).select_one("[data-ended]"):
        button = soup.select_one("[data-suggested]")
        move = {"revision": soup.select_one("[name=revision]")["value"]}
        page = client.post(path, data=move | {button["name"]: button["value"]})
    return client.get(f"{path}/export/markdown").text


def test_the_first_screen_needs_no_python_and_a_tap_on_it_is_kept(phone, host):
    asked = []
    phone.context.on("request", lambda request: asked.append(request.url))
    host.gate.clear()
    phone.page.goto(host.address)
    assert "Add to Home Screen" in phone.page.text_content("[data-keeping=install]")
    assert_accessible(phone.page)
    phone.page.click("[data-play-now=rocket]")
    host.gate.set()
    phone.app.locator("[data-suggested]").first.wait_for()
    phone.play(1)
    assert host.sent <= 18_000_000
    assert {url.split("/")[2] for url in asked if url.startswith("http")} == {
        f"127.0.0.1:{host.port}"
    }
    assert not phone.app.locator("a[href$='/share']:visible").count()

    phone.follow("a[href$='/journal']")
    assert phone.page.url == f"{host.address}#/campaigns/1/journal"
    phone.follow("a[href$='/world']")
    phone.leaving(lambda: phone.page.evaluate("history.back()"))
    phone.page.reload()
    phone.wait_until_ready()
    assert phone.app.locator(".masthead [aria-current=page]").inner_text() == "Journal"
    phone.leaving(lambda: phone.page.evaluate("history.back()"))
    phone.play(1)

    phone.follow("a.brand")
    assert phone.app.get_by_text("run Quickdelve on a computer").is_visible()
    phone.follow("[data-keeping=file] a")
    phone.download("a[href$='/backups/download']")
    phone.follow("a.brand")
    assert not phone.app.locator("[data-keeping=file]").is_visible()


def test_both_games_tell_the_servers_story_and_one_file_moves_them_both_ways(phone, host, client):
    # A link that was copied from inside the app, in a browser that has never been here.
    phone.page.goto(f"{host.address}app/rules/rocket", wait_until="commit")
    phone.wait_until_ready()
    assert phone.page.url == f"{host.address}#/rules/rocket"
    stories = {}
    for number, game in enumerate(GAMES, 1):
        phone.fetch(f"/new/{game}", SEEDED | {"name": game})
        phone.go(f"/campaigns/{number}")
        phone.play()
        assert phone.app.locator("[data-ended]").is_visible()
        phone.go(f"/campaigns/{number}/journal")
        phone.app.locator("details").evaluate_all("all => all.forEach((one) => one.open = true)")
        stories[number] = Path(phone.download("[href$='/markdown']").path()).read_text("utf-8")
        assert stories[number] == story_on_the_server(client, game)

    phone.fetch("/new/rocket", SEEDED)
    phone.go("/backups")
    file = Path(phone.download("a[href$='/backups/download']").path()).read_bytes()
    assert client.post("/backups/upload", files={"file": ("pocket", file)}).is_success
    assert {
        number: client.get(f"/campaigns/{number}/export/markdown").text for number in stories
    } == stories
    moved = len(GAMES) + 1
    client.post(f"/campaigns/{moved}/settings", data={"name": "There and back"})

    back = {"name": "b", "mimeType": "", "buffer": client.get("/backups/download").content}
    phone.app.locator("[type=file]").set_input_files(back)
    phone.follow("text=Restore from it")
    phone.open(f"{host.address}#/campaigns")
    assert "There and back" in phone.app.locator("main").inner_text()
    phone.go(f"/campaigns/{moved}")
    phone.play(1)


def test_the_first_formats_backup_and_export_open_and_play_on(phone, host, tmp_path):
    with closing(sqlite3.connect(backup := tmp_path / "old.sqlite")) as db:
        db.executescript(gzip.decompress((FIRST / "store.sql.gz").read_bytes()).decode())
    phone.open(f"{host.address}#/backups")
    phone.app.locator("[type=file]").set_input_files(backup)
    phone.follow("text=Restore from it")
    phone.go("/homebrew")
    export = gzip.decompress((FIRST / "rocket.json.gz").read_bytes())
    file = {"name": "old.json", "mimeType": "", "buffer": export}
    phone.app.locator("#import [type=file]").set_input_files(file)
    phone.follow("#import button")
    phone.follow("main form[method=post] button.primary")
    for number in (1, 3):
        phone.go(f"/campaigns/{number}")
        assert "A Receipt for One Firstborn" in phone.page.title()
        phone.play(1)


def test_a_pdf_is_made_beside_the_game_and_then_offline(phone, host):
    phone.open(f"{host.address}#/print")
    phone.app.locator(".sample img").first.evaluate("picture => picture.decode()")
    assert not [path for path in host.asked if "typst" in path]
    phone.app.locator("[name=paper][value=letter]").check()
    host.gate.clear()
    with phone.page.expect_download() as coming:
        phone.app.locator("[formaction$='/pocketmod/rocket']").click()
        phone.page.wait_for_selector("#progress:not([hidden])")
        phone.go("/")
        phone.follow("[data-play-now=rocket]")
        phone.play(2)
        host.gate.set()
    with pdfplumber.open(coming.value.path()) as pdf:
        assert "Fight" in pdf.pages[0].extract_text()
        assert round(pdf.pages[0].width) == 792

    host.stop()
    phone.open(f"{host.address}#/print?campaign=1")
    assert phone.app.locator("[name=paper]:checked").input_value() == "letter"
    with pdfplumber.open(phone.download("[formaction$='/print/book']").path()) as pdf:
        assert len(pdf.pages) > 1


def test_the_lab_answers_as_on_the_server_and_a_long_run_holds_nothing_up(phone, host, client):
    def answer(page):
        return BeautifulSoup(page, "html.parser").select_one("[data-answer]").text

    phone.open(f"{host.address}#/lab")
    assert phone.app.locator("[data-answer]").first.text_content() == answer(
        client.get("/lab").text
    )
    sheet = Path(phone.download("[href*='odds.csv']").path()).read_text("utf-8-sig")
    assert "win" in sheet.splitlines()[0].lower()

    # A run far too long to finish gives rough answers, and holds up no game or other question.
    ranking = "/lab/adventures/rank?game=simple&trials=10000&play=1"
    phone.go(ranking)
    assert "the 5 classes" in phone.app.locator("[data-found] .answer").inner_text()
    phone.go("/")
    phone.follow("[data-play-now=rocket]")
    phone.play(1)
    phone.go("/lab?game=rocket")
    assert "The heroes win" in phone.app.locator("[data-answer]").inner_text()
    assert phone.page.url.startswith(f"{host.address}#/lab?q=")
    phone.go(ranking)
    phone.follow("button[value=stop]")
    assert phone.app.locator("[data-answer]").inner_text() == "You stopped this run."
    assert phone.app.locator(".ranked li").count() == 5


def test_homebrew_takes_a_phones_photo_and_files(phone, host):
    photo, sideways = io.BytesIO(), Image.Exif()
    sideways[0x0112], sideways[0x010F] = 6, "A phone’s maker".encode()
    Image.new("RGB", (2000, 1000), "teal").save(photo, "JPEG", exif=sideways)
    phone.open(f"{host.address}#/homebrew/simple/monsters/form")
    phone.app.get_by_label("Name", exact=True).fill("Źółty Wobbler")
    file = {"name": "wobbler.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    phone.app.locator("[type=file]").first.set_input_files(file)
    kept = phone.app.locator("main img[src*=upload]").first.evaluate(_AS_DATA)
    picture = Image.open(io.BytesIO(b64decode(kept.split(",")[1])))
    assert (picture.format, picture.size) == ("PNG", (320, 640))
    assert not picture.getexif()

    for name in ("workbook-a.xlsx", "yaml-as-list-a.yml", "range-column-a.csv"):
        phone.go("/homebrew")
        phone.app.locator("#import [type=file]").set_input_files(FILES / name)
        phone.follow("#import button")
        phone.follow("main form[method=post] button.primary")
        assert "/homebrew/packs/" in phone.page.url
    assert "/data/" not in phone.app.locator("main").text_content()


_AS_DATA = """async ({ src }) => {
  const reader = new FileReader();
  reader.readAsDataURL(await (await fetch(src)).blob());
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
}"""
