"""Input past a limit in docs/limits.md is refused before the work is done."""

import json
import re

import pytest
from markdown_it import MarkdownIt

from quickdelve.app.campaigns import exports, listing
from quickdelve.app.campaigns.transfer import export_campaign
from quickdelve.app.homebrew.imports import plan_import
from quickdelve.app.journal import writing
from quickdelve.app.printing.keepsake import story_of
from quickdelve.art.prose import note_html
from quickdelve.content import limits
from quickdelve.errors import QuickdelveError
from quickdelve.games.registry import GAMES
from quickdelve.press.book import book
from tests.support.campaigns import duel
from tests.support.saves import notes, whole


@pytest.mark.parametrize("address", ["/campaigns/1/note", "/homebrew/import", "/backups/upload"])
def test_a_body_too_large_is_refused_by_its_stated_length(client, address):
    answer = client.post(address, content=b"a=1", headers={"content-length": str(150 * 2**20)})
    assert (answer.status_code, "limit of 100 MB" in answer.text) == (413, True)


def test_a_body_of_no_stated_length_is_counted(client, monkeypatch):
    monkeypatch.setattr("quickdelve.web.size_limit._MOST_BODY_BYTES", 1000)
    assert client.post("/backups", content=iter([b"a" * 600] * 2)).status_code == 413


def test_a_note_of_emoji_within_its_limit_is_accepted(client):
    id, note = duel(), "🐉" * 99_000
    assert client.post(f"/campaigns/{id}/note", data={"note": note}).is_success
    assert notes(id) == [note]


@pytest.mark.parametrize("digits", [30, 5000])
def test_no_number_in_a_path_is_too_long_to_refuse(client, digits):
    duel()
    client.get("/campaigns")  # Most routes load at the first address beyond the first screen.
    paths = client.app.openapi()["paths"]
    for path, methods in paths.items():
        for place in re.findall(r"\{\w+\}", path):
            address = re.sub(r"\{\w+\}", "1", path.replace(place, "9" * digits))
            for method in methods if "live" not in path else ():
                assert client.request(method, address).status_code < 500, (method, path)
    assert len(paths) > 30


@pytest.mark.parametrize(
    ("part", "rows", "said"),
    [
        ("moves", "{}," * 3_000_000, "5,000,000 values"),
        ("moves", "{}," * 10_001, "10,000 moves"),
        ("entries", "{}," * 200_001, "200,000 entries"),
        ("moves", f'{{"state": [{"0," * 999_999}0]}},', "bytes in one row"),
    ],
    ids=["values", "moves", "entries", "one row"],
)
def test_a_campaign_file_with_too_much_in_it_is_refused(part, rows, said):
    text = f'{{"format": "quickdelve-campaign", "version": 1, "{part}": [{rows}{{}}]}}'
    with pytest.raises(QuickdelveError, match=said):
        plan_import(text.encode(), "big.json")


def test_a_pack_with_too_much_text_is_refused_unparsed(monkeypatch):
    monkeypatch.setattr(limits, "TEXT_BYTES", limits.MEGABYTE)
    monkeypatch.setattr("tomllib.loads", None)
    with pytest.raises(QuickdelveError, match="limit of 1 MB"):
        plan_import(b"[pack]\nabout = [" + b"1," * 600_000 + b"]", "big.toml")


def test_a_preview_refuses_the_campaign_files_that_an_import_would(client):
    id = duel()
    broken = whole(id)
    broken["moves"][0]["state"] = {}
    for text, said in [
        (export_campaign(id)[:-200], "cut short"),
        (json.dumps(whole(id) | {"version": 99}), "newer Quickdelve"),
        (json.dumps(broken), "is damaged"),
    ]:
        answer = client.post("/homebrew/import", files={"file": ("a.json", text)})
        assert (answer.status_code, said in answer.text) == (400, True)
    assert client.post(
        "/homebrew/import", files={"file": ("a.json", export_campaign(id))}
    ).is_success
    assert len(listing.list_campaigns()) == 1


SWELLING = {
    "one long link, used often": f"[a]: http://a.example/{'x' * 20_000}\n\n" + "[a] " * 5000,
    "deep emphasis": "*a " * 400 + "b" + " a*" * 400,
    "a wide table of short rows": ("|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250 + "\n") * 4,
}


@pytest.mark.parametrize("name", SWELLING)
def test_a_note_that_would_swell_is_shown_as_typed(name, tmp_path):
    assert len(SWELLING[name]) < len(note_html(SWELLING[name])) < 3 * len(SWELLING[name])
    writing.add_note(id := duel(), SWELLING[name])
    chapters = book(story_of(id), tmp_path).data["chapters"]
    assert SWELLING[name][:20] in repr(chapters)


@pytest.mark.parametrize("format", ["markdown", "lonelog"])
def test_an_exported_story_has_no_live_tags_or_escape_characters(format):
    id = duel()
    for note in ("<img src=x onerror=1>", "> " * 30 + "<img src=x>", "\x1b[2J *still* `a<b`"):
        writing.add_note(id, note)
    text = exports.export(id, format).content.decode()
    assert "<img" not in MarkdownIt("commonmark", {"maxNesting": 100}).render(text)
    assert "\x1b" not in text and "*still* `a<b`" in text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("rooms", [2, 13])
def test_a_size_that_no_dungeon_has_is_refused_even_for_a_single_scene(client, game, rooms):
    answer = client.post(f"/new/{game}", data={"single": "fight", "rooms": rooms})
    assert (answer.status_code, f"3 to 12 rooms, not {rooms}" in answer.text) == (400, True)
    assert listing.list_campaigns() == []


def test_too_many_rooms_are_refused_even_for_a_written_adventure(command):
    code, _, err = command("play", "simple", "--rooms", 13, "--auto")
    assert (code, "3 to 12 rooms, not 13" in err, listing.list_campaigns()) == (2, True, [])
