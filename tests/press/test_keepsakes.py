import json
import re
from html import unescape

import pytest
from markdown_it import MarkdownIt

from quickdelve.app.campaigns import exports
from quickdelve.app.campaigns.open_campaign import writing as opened
from quickdelve.app.journal import chapters, writing
from quickdelve.app.play import adventures, moves, narrator_tools
from quickdelve.engine import GM
from quickdelve.kit.setup import Recruit, Setup
from quickdelve.store.records import Entry
from tests.support.campaigns import play_to_the_end
from tests.support.paper import MM, NAMES, SIZES, assert_inside, inked, size_of, squeezed, text_of

TRICKY = ("[[Link]] #tag", "*a*|b] => ```")
NOTE = """\
# Clues
A **loud** knock, <script>alert(1)</script> ![x](http://example.invalid/x.png)

3. key
4. `lock`

| who | owes |
|---|---|
| Bo | soup |

```
left open"""


@pytest.fixture
def saga(company):
    """Two chapters, with a note, an oracle, a secret, and one hero dead in the first."""
    campaign = company(
        "rocket",
        [*NAMES[1:], *TRICKY],
        name='The "<i>Bold</i>": #1',
        rooms=3,
        rules={"fallen": "dead"},
    )
    writing.add_note(campaign, NOTE)
    narrator_tools.keep(campaign, "Is it locked?", "Yes, but rusty.")
    with opened(campaign) as sitting:
        writing.place_entry(sitting, Entry(kind="prose", text="The butler did it.", audience=GM))
    moves.override(campaign, None, "call", {"who": "hero-2"})
    moves.override(campaign, None, "set", {"who": "hero-1", "number": "hp", "value": "0"})
    moves.override(campaign, None, "end", {"outcome": "fled"})
    play_to_the_end(campaign)
    adventures.next_adventure(campaign, None)
    return campaign


def exported(campaign, format):
    return exports.export(campaign, format).content.decode()


def test_each_hero_has_a_page_wherever_the_finished_story_is_told(client, printer):
    names = ("Ada", "<i>Bo</i>")
    party = [Recruit(class_id="fighter", name=name, picks={"level": "10"}) for name in names]
    setup = Setup(party=party, adventure="the-day-that-would-not-end", difficulty="gentle")
    campaign = adventures.start("simple", setup, seed=1)
    play_to_the_end(campaign)
    farewells = chapters.read_chapter(campaign)[0].board.farewells
    assert [page.title.split(", ")[0] for page in farewells] == list(names)
    screens = [client.get(f"/campaigns/{campaign}{path}").text for path in ("", "/journal")]
    for html in (*screens, exported(campaign, "html")):
        assert "<i>Bo" not in html
        assert all(page.text in unescape(html) for page in farewells)
    assert farewells[0].text in exported(campaign, "markdown")
    printed = [squeezed(text_of([page])) for page in printer("book")]
    for page in farewells:
        assert sum(text.startswith(squeezed(page.title)) for text in printed) == 1


def test_the_book_has_a_cover_heroes_a_mapped_chapter_each_and_the_fallen(saga, printer):
    pages = printer("book", "--paper", "letter", drawings=True)
    assert {size_of(page) for page in pages} == {SIZES["letter"]}
    assert 'The"<i>Bold</i>":#1' in text_of(pages[:1])
    for chapter in chapters.read_all(saga):
        opening = f"CHAPTER{chapter.number}{squeezed(chapter.quest.title)}"
        [page] = [page for page in pages if text_of([page]).startswith(opening)]
        assert any(min(wall["width"], wall["height"]) > 10 * MM for wall in page.curves)
    for page in pages:
        assert_inside(inked(page), page.bbox, margin=12 * MM)
    words = text_of(pages)
    assert all(name in words for name in NAMES[1:])
    for block in ("Aloudknock,<script>alert(1)</script>", "3.key", "4.lock", "Bosoup", "leftopen"):
        assert block in words
    assert "butler" not in words
    assert text_of(pages[-1:]).startswith("ThefallenO'BrienWIZARDFellinchapter1")


def test_a_note_nested_absurdly_deep_still_prints(company, printer):
    writing.add_note(company("simple", ["Zoë"]), "> - " * 25 + "bottom\n\n" + "x" * 3000)
    pages = printer("book")
    assert "bottom" in text_of(pages)
    for page in pages:
        assert_inside(inked(page), page.bbox, margin=12 * MM)


def test_a_book_needs_a_campaign(command, tmp_path):
    code, _, said = command("print", "book", "-o", tmp_path / "book.pdf")
    assert (code, "play an adventure first" in said) == (2, True)


def test_markdown_keeps_names_as_text_and_notes_as_markdown(saga):
    _, front, body = exported(saga, "markdown").split("---\n", 2)
    facts = {key: json.loads(value) for key, value in re.findall(r"(\w+): (.*)", front)}
    assert facts["title"] == 'The "<i>Bold</i>": #1'
    page = MarkdownIt("js-default").render(body)
    assert all(name in unescape(page) for name in (*NAMES[1:], *TRICKY))
    assert "<em>a</em>" not in page
    assert "[[Link" not in body
    assert not re.search(r"(?<!\\)#tag|(?<!\\)<b>", body)
    assert "<strong>loud</strong>" in page
    assert page.count("<h2>Chapter") == 2
    assert "<h2>The fallen</h2>" in page
    for callout in ("[!example]- The dice", "[!abstract]+ The map", "[!question] Is it locked?"):
        assert f"\n> {callout}\n" in body
    assert "butler" not in body


def test_lonelog_is_notation_in_fences_with_results_in_words(saga):
    text = exported(saga, "lonelog")
    fences = [one for one in MarkdownIt().parse(text) if one.type == "fence" and not one.level]
    lines = [line for fence in fences for line in fence.content.splitlines()]
    notation = (
        r"(@\([^()]+\)|\?|->|=>) .+|(d|tbl): .+ -> .+|\(note: .+\)|\[/?COMBAT\]"
        r"|\[(PC|N|F|L|R|Thread):[^\[\]]+\]"
    )
    assert [line for line in lines if not re.fullmatch(notation, line)] == []
    assert lines[lines.index("? Is it locked?") + 1] == "-> Yes, but rusty."
    assert any(line.startswith("[PC:O'Brien|Wizard|") and line.endswith("|dead]") for line in lines)
    rolls = [entry for told in chapters.read_all(saga) for entry in told.entries if entry.dice]
    faces = [re.search(r"d\d+=(\d+)", line)[1] for line in lines if re.match("(d|tbl): ", line)]
    assert faces == [str(entry.dice.faces[0]) for entry in rolls]
    assert "<=" not in text
    assert "butler" not in text


def test_the_web_page_stands_alone(saga, open_page, tmp_path, command):
    file = tmp_path / "story.html"
    assert command("export", 'the "<i>bold</i>": #1', "-o", file)[0] == 0
    page, asked = open_page(360, 800, offline=True), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(file.as_uri())
    assert [url for url in asked if not url.startswith("data:")] == [file.as_uri()]
    assert page.locator("h1").first.inner_text() == 'The "<i>Bold</i>": #1'
    assert page.locator("script, img").count() == 0
    assert page.locator("article figure svg").count() == 2
    assert page.locator(".fallen h3").first.inner_text() == "O'Brien"
    die = page.locator("details .die").first
    assert not die.is_visible()
    page.locator("details:has(.die) summary").first.click()
    assert die.evaluate("die => getComputedStyle(die).backgroundImage").startswith('url("data:')
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert "butler" not in page.content()


def test_json_is_the_whole_campaign_and_goes_to_standard_output_without_a_file(company, command):
    company("simple", ["Дима"])
    code, out, _ = command("export", "Ours", "--format", "json")
    assert (code, json.loads(out)["name"]) == (0, "Ours")
    code, _, said = command("export", "Ours", "--format", "markdwn")
    assert (code, "did you mean `markdown`" in said) == (2, True)
