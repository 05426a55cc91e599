import re
from html import unescape

import pytest

from tests.support.browser import assert_accessible
from tests.support.paper import SIZES, pages_of, size_of, text_of


def paper_of(response):
    assert response.headers["content-type"] == "application/pdf"
    size = tuple(sorted(size_of(pages_of(response.content)[0])))
    return next(paper for paper in SIZES if SIZES[paper] == size)


def test_every_direct_link_gives_a_pdf(client, company):
    campaign = company("simple", ["Zoë"])
    for address in (
        "cards/rocket?only=ogre",
        "pocketmod/simple",
        "adventure/the-lantern-thieves",
        *(f"{kind}?campaign={campaign}" for kind in ("notecard", "trifold", "book")),
    ):
        assert paper_of(client.get(f"/print/{address}")) == "a4"
    assert client.get("/print/cards/rocket?only=nobody").status_code == 404
    assert client.get(f"/print/pocketmod/rocket?campaign={campaign}").status_code == 400


def test_paper_follows_the_browsers_country_until_one_is_picked(client):
    american = {"accept-language": "en-US,en;q=0.9"}
    assert paper_of(client.get("/print/notecard", headers=american)) == "letter"
    assert paper_of(client.get("/print/notecard?paper=a4", headers=american)) == "a4"
    assert paper_of(client.get("/print/notecard", headers=american)) == "a4"


def test_a_rolled_dungeon_keeps_its_seed_in_the_address(client):
    response = client.get("/print/adventure/simple?rooms=3")
    assert f"Seed{response.url.params['seed']}." in text_of(pages_of(response.content)[:1])


def test_a_missing_glyph_is_told_before_the_pdf_opens(client, company):
    campaign = company("rocket", ["Zoë \U000103ff"])
    warned = client.get(f"/print/notecard?campaign={campaign}&paper=letter")
    assert "U+103FF" in warned.text
    onward = unescape(re.search(r'href="(\?[^"]+)">Open the PDF', warned.text)[1])
    assert paper_of(client.get(f"/print/notecard{onward}")) == "letter"


@pytest.mark.parametrize(
    ("format", "suffix"),
    [("json", "json"), ("markdown", "md"), ("lonelog", "lonelog.md"), ("html", "html")],
)
def test_an_export_is_a_download_named_after_its_campaign(client, company, format, suffix):
    campaign = company("simple", ["Дима"], name='Zoë’s "Band"/2')
    response = client.get(f"/campaigns/{campaign}/export/{format}")
    name = f"zo%C3%ABs-band-2.{suffix}"
    assert response.headers["content-disposition"] == f"attachment; filename*=UTF-8''{name}"
    assert "Дима" in response.text


def test_the_print_page_shows_each_print_and_its_buttons_make_them(address, open_page, company):
    company("simple", ["Zoë"])
    page = open_page(360, 800)
    page.goto(f"{address}/print")
    assert (
        page.locator(".sample img").evaluate_all(
            "samples => samples.map(sample => sample.naturalWidth > 0)"
        )
        == [True] * 7
    )
    assert_accessible(page)
    page.get_by_text("Fill in a campaign").click()
    page.get_by_role("link", name="Ours").click()
    page.get_by_label("A4").check()
    with page.context.expect_event("request", lambda asked: "/notecard?" in asked.url) as asked:
        page.get_by_role("button", name="Make the notecards").click()
    [card] = pages_of(page.request.get(asked.value.url).body())
    assert size_of(card) == SIZES["a4"]
    assert "Zoë" in text_of([card])
