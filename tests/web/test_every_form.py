"""Walks of the routes, templates and pages, which meet a new form without being told of it."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

import pytest
from fastapi import Response

import quickdelve
from quickdelve.app.campaigns import backups, listing
from quickdelve.app.campaigns.open_campaign import database
from quickdelve.app.journal import writing
from quickdelve.app.play import moves
from quickdelve.games.registry import GAMES
from quickdelve.web.forms.stamps import stamped
from tests.support.campaigns import start, story
from tests.support.forms import make
from tests.support.pages import form_to, forms_in, soup

SOURCE = Path(quickdelve.__file__).parent
# Files, slow sums, and sharing, which would listen on the network.
NOT_WALKED = re.compile(r"/(print|lab|rules|table)\b|/(export|download|share)\b|[?&](copy|who)=")


def posting_routes():
    modules = (
        import_module(f"quickdelve.web.pages.{path.stem}")
        for path in SOURCE.glob("web/pages/[!_]*.py")
    )
    return [
        route for module in modules for route in module.router.routes if "POST" in route.methods
    ]


def shape(address):
    return re.sub(r"\d+|(?<=homebrew/)\w+/\w+|\?.*|#.*", "", address)


@pytest.fixture
def walk(client):
    """Each form that links lead to from the first screen, once, with its page."""
    moves.override(start(GAMES[0]), None, "end", {"outcome": "won"})
    writing.add_note(start(GAMES[-1]), "Undone.")
    listing.delete(listing.copy(1))
    backups.make()
    waiting, seen, found = [str(make(client, "simple/monsters", name="Grub").url), "/"], set(), {}
    while waiting:
        address = waiting.pop(0)
        page = soup(client.get(address))
        for form in forms_in(client, page):
            found.setdefault(shape(form.action) + shape(address), (address, form))
        for link in (one["href"] for one in page.select("a[href^='/']")):
            kind = link if re.fullmatch(r"/campaigns/\d+", link) else shape(link)
            if kind not in seen and not NOT_WALKED.search(link):
                seen.add(kind)
                waiting.append(link)
    assert len(found) > 20
    return found.values()


def everything_stored(folder):
    with database().transaction() as db:
        rows = list(db.iterdump())
    packs = {path: path.read_bytes() for path in folder.glob("packs/**/*.toml")}
    return rows, packs, [one.name for one in backups.list_backups() if "play" not in one.reason]


def test_every_route_is_reached_once_by_a_form_that_is_sent_twice(client, monkeypatch):
    reached = []

    async def count(scope, receive, send):
        reached.append(scope["path"])
        await Response(str(len(reached)))(scope, receive, send)

    monkeypatch.setattr(client.app.router, "middleware_stack", count)
    paths = [re.sub(r"\{.*?\}", "1", route.path) for route in posting_routes()]
    for path in paths:
        (form,) = forms_in(client, soup(stamped(f'<form method="post" action="{path}"></form>')))
        assert form.send().text == form.send().text, path
    assert reached == paths != []


def test_every_form_that_posts_is_written_so_that_it_is_stamped():
    for path in SOURCE.rglob("web/templates/**/*.html"):
        for said in re.findall(
            r"""\b\w*method\s*=\s*["']?post\b["']?""", path.read_text("utf-8"), re.I
        ):
            assert said == 'method="post"', path


def test_every_form_leaves_newer_work_alone_and_acts_once(client, walk, data_folder):
    assert_old_forms_undo_nothing(client, walk)
    assert_forms_act_once(client, walk, data_folder)


def assert_forms_act_once(client, walk, data_folder):
    acted = 0
    # Those that take things away go last.
    pages = [(address, form.action) for address, form in walk]
    for address, action in sorted(pages, key=lambda one: bool(re.search("re(move|store)", one[1]))):
        forms = forms_in(client, soup(client.get(address)))
        if not (form := next((one for one in forms if one.action == action), None)):
            continue
        button = form.tag.select_one("button:not([type=button])")
        sent = {name: "Eels" for name in form.written if form.values[name] == [""]}
        sent |= {button["name"]: button["value"]} if button.has_attr("name") else {}
        before = everything_stored(data_folder)
        first = form.send(button.get("formaction"), **sent)
        once = everything_stored(data_folder)
        second = form.send(button.get("formaction"), **sent)
        assert (second.status_code, second.url) == (first.status_code, first.url), action
        assert everything_stored(data_folder) == once, action
        acted += once != before
    assert acted > 12


def assert_old_forms_undo_nothing(client, walk):
    kept = []
    for address, old in walk:
        action = old.action
        filled = [name for name in old.written if old.values[name][0]]
        if not filled or "revision" in old.values:
            continue
        save = {"@do": "save"}
        form_to(client, address, action).send(**{filled[0]: "Newer"}, **save)
        if "Newer" in client.get(address).text:
            old.send(**save)
            assert "Newer" in client.get(address).text, action
            kept.append(action)
    assert len(kept) >= 5


def test_a_second_click_that_arrives_while_the_first_is_at_work_waits_for_its_answer(
    client, monkeypatch
):
    start()
    copy, begun, may_end = listing.copy, threading.Event(), threading.Event()
    monkeypatch.setattr(listing, "copy", lambda id: (begun.set(), may_end.wait(), copy(id)))
    form = form_to(client, "/campaigns")
    with ThreadPoolExecutor() as clicks:
        first = clicks.submit(form.send, "/campaigns/1/copy")
        begun.wait()
        second = clicks.submit(form.send, "/campaigns/1/copy")
        threading.Timer(0.1, may_end.set).start()
    assert [first.result().status_code, second.result().status_code] == [200, 200]
    assert len(listing.list_campaigns()) == 2


def test_a_doubled_restore_can_still_be_taken_back(client):
    start()
    backup = backups.make()
    writing.add_note(1, "Later play.")
    form = form_to(client, "/backups", "/restore")
    *_, page = (soup(form.send(backup=backup.name)) for _ in range(2))
    assert "Later play." not in story(1)
    form_to(client, "/backups").send(
        "/backups/restore", backup=page.select_one("[role=status] button")["value"]
    )
    assert "Later play." in story(1)


def test_a_doubled_import_or_delete_shows_no_failure(client):
    start()
    upload = {"file": ("one.json", client.get("/campaigns/1/export/json").content)}
    accept = forms_in(client, soup(client.post("/homebrew/import", files=upload)))[0]
    shelf = form_to(client, "/campaigns")
    replies = [accept.send(), accept.send(), *(shelf.send("/campaigns/1/delete") for _ in range(2))]
    assert [reply.status_code for reply in replies] == [200] * 4
    assert [one.id for one in listing.list_campaigns()] == [2]


def test_a_fresh_page_or_other_words_are_a_new_wish_and_a_refusal_is_not_remembered(client):
    for _ in range(2):
        form_to(client, "/").send()
    assert len(listing.list_campaigns()) == 2

    form = form_to(client, "/campaigns/1/note")
    listing.delete(1)
    assert form.send(note="One.").status_code == 404
    listing.restore(1)
    form.send(note="One.")
    form.send(note="Two.")
    assert story(1)[-2:] == ["One.", "Two."]
