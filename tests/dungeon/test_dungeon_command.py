import json
from xml.etree import ElementTree

import pytest


def test_json_is_a_line_for_each_map(command):
    code, out, _ = command("dungeon", "--rooms", 7, "--seed", 1, "--count", 30, "--json")
    maps = [json.loads(line) for line in out.splitlines()]
    assert (code, len(maps)) == (0, 30)
    assert len(set(out.splitlines())) > 20
    for rolled in maps:
        assert [room["id"] for room in rolled["rooms"]] == list(range(7))
        assert len(rolled["routes"]) == len(rolled["passages"])
        for place, room in enumerate(rolled["order"][1:], start=1):
            assert any([earlier, room] in rolled["passages"] for earlier in rolled["order"][:place])


def test_the_same_seed_rolls_the_same_map(command):
    first = command("dungeon", "--seed", 0)
    assert first == command("dungeon", "--seed", 0)
    assert "B boss" in first[1]


def test_the_order_ends_in_the_room_marked_as_the_boss(command):
    boss = json.loads(command("dungeon", "--seed", 4, "--json")[1])["order"][-1]
    assert f"[{boss + 1} B]" in command("dungeon", "--seed", 4)[1]


def test_a_map_is_drawn_to_a_file_and_json_stays_clean(command, tmp_path):
    _, out, _ = command("dungeon", "--json", "-o", tmp_path / "map.svg")
    drawn = ElementTree.parse(tmp_path / "map.svg").findall(".//*[@data-room]")
    assert len(drawn) == len(json.loads(out)["rooms"]) == 5


def test_several_maps_get_numbered_files(command, tmp_path):
    command("dungeon", "--count", 2, "-o", tmp_path / "map.svg")
    assert sorted(path.name for path in tmp_path.glob("*.svg")) == ["map-1.svg", "map-2.svg"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rooms", 13], "3 to 12 rooms"),
        (["--count", 0], "--count of 1 or more"),
        (["-o", "map.png"], "drawn as SVG"),
        (["-o", "nowhere/map.svg"], "Cannot write"),
    ],
)
def test_a_mistake_names_its_cause(command, monkeypatch, tmp_path, arguments, cause):
    monkeypatch.chdir(tmp_path)
    code, out, err = command("dungeon", *arguments)
    assert (code, out) == (2, "")
    assert cause in err
