import io
import re
from xml.etree import ElementTree

import pytest
import typst
from PIL import Image, ImageStat

from quickdelve.art.maps import map_svg
from quickdelve.art.text_map import text_map
from quickdelve.dungeon import rooms
from quickdelve.dungeon.layout import REACH, lay_out
from quickdelve.dungeon.rooms import Dungeon, Passage
from quickdelve.kit.views import RoomMark
from tests.support.dungeons import explored

PASSAGES = (Passage(0, 1), Passage(0, 2), Passage(1, 2, "secret"))
HALFWAY = Dungeon(3, drawn=3, passages=PASSAGES, entered=(0, 1), here=1, boss=1, rolling="")
MARKS = {0: RoomMark("The gate", "gate", True), 1: RoomMark("The lair", "lair", False)}


def drawn(dungeon=HALFWAY, marks=MARKS, **options):
    return ElementTree.fromstring(map_svg(dungeon, marks, href="/art/{}".format, **options))


def rooms_with(svg, what):
    groups = svg.findall("*[@data-room]")
    return [int(group.get("data-room")) for group in groups if group.findall(f".//{what}")]


def test_only_entered_rooms_give_their_picture_away():
    svg = drawn(marks=MARKS | {2: RoomMark("A surprise", "mimic", False)})
    assert [image.get("href") for image in svg.findall(".//{*}image")] == ["/art/gate", "/art/lair"]
    assert "surprise" not in svg.get("aria-label")


def test_the_party_stands_in_its_room():
    assert rooms_with(drawn(), "*[@data-party]") == [1]
    assert rooms_with(drawn(party=False), "*[@data-party]") == []


def test_a_screen_reader_hears_the_whole_map():
    assert drawn().get("aria-label") == (
        "Map of 3 rooms. Room 1: The gate, the entrance, cleared, leads to 2 and 3. "
        "Room 2: The lair, the boss room, the party is here, leads to 1 and 3. "
        "Room 3: not yet entered, leads to 1 and 2."
    )


def test_a_title_stays_text():
    title = 'Źofia’s <b>"den"</b> & co'
    svg = drawn(marks={0: RoomMark(title + "\x07", '"><b>', False)})
    assert svg.find(".//{*}title").text.strip() == title
    assert svg.findall(".//{*}b") == []


def test_maps_can_share_a_page_because_they_define_no_ids():
    assert drawn().findall(".//*[@id]") == []


def test_the_seed_changes_the_drawing():
    first, again, other = (map_svg(HALFWAY, {}, href=str, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("seed", range(8))
def test_the_frame_holds_every_room(seed):
    for dungeon in (explored(12, seed), rooms.corridor(seed + 1)):
        svg = drawn(dungeon, {}, seed=seed)
        left, top, width, height = map(int, svg.get("viewBox").split())
        assert len(svg.findall("*[@data-room]")) == dungeon.drawn
        for room in lay_out(dungeon).rooms:
            assert left + REACH < room.x < left + width - REACH
            assert top + REACH < room.y < top + height - REACH


def test_a_paper_map_prints_in_black_with_little_ink(tmp_path):
    svg = map_svg(HALFWAY, {}, href=str, paper=True)
    assert set(re.findall(r"#\w+|var\(", svg)) == {"#000", "#fff"}
    (tmp_path / "map.svg").write_text(svg, encoding="utf-8")
    page = tmp_path / "map.typ"
    page.write_text('#set page(width: 8cm, height: auto, margin: 0pt)\n#image("map.svg")')
    printed = Image.open(io.BytesIO(typst.compile(str(page), format="png"))).convert("L")
    assert 0.03 < 1 - ImageStat.Stat(printed).mean[0] / 255 < 0.2


def test_the_text_map_says_what_each_room_is():
    text = text_map(HALFWAY, {0})
    assert sorted(re.findall(r"\[(.*?)\]", text)) == ["1 x", "2 @B", "3 ?"]
    assert text.endswith("v way in  @ party  B boss  x cleared  ? waiting\nsecret 2-3")


def test_the_text_map_shows_every_room_and_fits_a_terminal():
    for seed in range(40):
        text = text_map(explored(12, seed), range(12))
        assert sorted(map(int, re.findall(r"\[ ?(\d+)[ @Bx]*\]", text))) == list(range(1, 13))
        assert max(map(len, text.splitlines())) <= 80
