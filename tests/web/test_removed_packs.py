from quickdelve.app.homebrew import packs, starting
from tests.support.pages import form_to, soup


def test_a_removed_pack_comes_back_without_a_trip_to_the_disk(client):
    id = starting.new_pack("Ours", "rocket")
    link = soup(client.post(f"/homebrew/packs/{id}/remove")).find("a", string="Bring it back")
    assert not packs.installed()
    form_to(client, link["href"]).send()
    assert [pack.id for pack in packs.installed()] == [id]
    assert client.get("/homebrew/removed/never").status_code == 404


def test_an_earlier_version_is_listed_for_as_long_as_it_is_kept(client):
    starting.start_pack("Ours", "rocket")
    before = packs.pack_named("ours").text
    packs.save_pack("ours", '[pack]\nname = "Ours"\ngame = "rocket"\n', keep_earlier=True)
    (link,) = soup(client.get("/homebrew")).select("#earlier a")
    assert link.text.startswith("ours.toml, ")
    form_to(client, link["href"]).send()
    assert packs.pack_named("ours").text == before
