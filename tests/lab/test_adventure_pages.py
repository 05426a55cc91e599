"""The pages that compare and rank whole adventures, and a homebrew form's standing."""

import html
import pickle
import re

import pytest

from quickdelve.app.lab import standing
from quickdelve.app.lab.background_runs import WORKSHOP
from tests.support.browser import assert_accessible
from tests.support.forms import Form
from tests.support.pages import soup


class OneThread:
    """A runner for where there are no processes. It holds each run until it is let go."""

    def __init__(self):
        self.held = {}

    def start(self, run, work):
        self.held[run] = pickle.loads(pickle.dumps(work))

    def let_go(self):
        while self.held:
            run, work = self.held.popitem()
            run.end(pickle.loads(pickle.dumps(work(lambda *_: None))))

    def until_an_early_answer(self):
        def report(done, total, early):
            run.hear(done / total, pickle.loads(pickle.dumps(early)))
            if early:
                raise TimeoutError

        ((run, work),) = self.held.items()
        with pytest.raises(TimeoutError):
            work(report)
        return run

    def stop(self, run):
        del self.held[run]

    def close(self):
        pass


@pytest.fixture
def runner(monkeypatch):
    monkeypatch.setattr(WORKSHOP, "runner", OneThread())
    monkeypatch.setattr("quickdelve.lab.spread._cores", lambda: 1)
    return WORKSHOP.runner


def answer(page):
    said = re.search("data-answer>(.*?)<", page.text)
    assert said, page.text
    return html.unescape(said[1])


def test_a_ranking_begins_when_asked_and_can_be_stopped_and_played_again(runner, client):
    form = Form(client.get("/lab/adventures/rank?game=rocket")).values
    assert not runner.held
    page = client.get("/lab/adventures/rank", params=form | {"trials": 2, "play": 1})
    assert "<progress" in page.text
    assert answer(client.post(page.url, data={"do": "stop"})) == "You stopped this run."
    client.post(page.url, data={"do": "again"})
    runner.let_go()
    page = client.get(page.url)
    assert answer(page).startswith("At level 1, the 4 classes for it")
    assert page.text.count("<rect") >= 19


def test_a_long_run_gives_a_rough_answer_that_outlasts_stop(runner, client):
    asked = {"game": "rocket", "B.rules.charm": "not-bosses", "play": 1}
    page = client.get("/lab/adventures/compare", params=asked)
    bar = soup(page).select_one("[data-run]")
    assert client.get(f"/lab/runs/{bar['data-run']}").json()["news"] == int(bar["data-news"])
    runner.until_an_early_answer()
    told = client.get(f"/lab/runs/{bar['data-run']}").json()
    assert (told["news"], told["share"]) == (1, 25 / 1000)
    assert "So far, from the first 25 dungeons" in client.get(page.url).text

    stopped = soup(client.post(page.url, data={"do": "stop"}))
    assert not stopped.select("[data-run]")
    short = client.get("/lab/adventures/compare", params=asked | {"trials": 25})
    runner.let_go()
    assert stopped.select_one("[data-found] .answer").text == answer(client.get(short.url))


def test_the_talents_of_one_class_are_ranked_alone(runner, client):
    form = Form(client.get("/lab/adventures/rank?game=simple")).values
    form |= {"kind": "talents", "whose": "cleric", "trials": 1, "play": 1}
    page = client.get("/lab/adventures/rank", params=form)
    runner.let_go()
    details = soup(client.get(page.url)).select(".ranked small")
    assert {one.text.split(" · ")[0] for one in details} == {"Cleric"}
    refused = client.get("/lab/adventures/rank", params=form | {"whose": "nobody"})
    assert "no talents to rank" in refused.text


def test_two_versions_are_compared_from_the_form(runner, client):
    form = Form(client.get("/lab/adventures/compare?game=simple")).values
    form |= {"B.class.2": "cleric", "level": 2, "trials": 2, "play": 1}
    page = client.get("/lab/adventures/compare", params=form)
    runner.let_go()
    assert answer(client.get(page.url)).startswith("At level 2, B, with Cleric for Wizard,")
    nobody = client.get("/lab/adventures/compare?B.class.0=&play=1")
    assert (nobody.status_code, "Version B has nobody in it" in nobody.text) == (400, True)


def test_a_talents_form_shows_where_it_would_stand(runner, client, monkeypatch):
    monkeypatch.setattr(standing, "_TRIALS", 4)
    monkeypatch.setattr(standing, "_PATIENCE_SECONDS", 0)
    typed = Form(client.get("/homebrew/simple/talents/form")).values
    del typed["_ticket"]

    def asked(**changes):
        return client.post("/homebrew/simple/talents/standing", data=typed | changes)

    assert "Fill it in" in asked().text
    typed |= {"effects.0.change": "bonus", "effects.0.amount": "10", "effects.0.target": "party"}
    assert "Start with “Class”" in asked().text
    typed |= {"class": "rogue"}
    assert "<progress" in asked().text
    runner.let_go()
    assert "Yours is worth +" in asked().text
    stopped = asked(**{"@do": "stop"}).text
    assert ("Try it again" in stopped, "Yours is worth +" in stopped) == (True, True)
    assert not runner.held
    assert "Trying its rivals" in asked().text
    runner.let_go()
    assert re.match(r"Number 1 of \d+\. At level 5, Sure Shot is", answer(asked(name="Sure Shot")))
    asked(**(idle := {"effects.0.amount": "0"}))
    runner.let_go()
    assert "changed none of these adventures" in answer(asked(**idle))


def test_a_talent_is_tried_only_when_asked_and_can_be_stopped(runner, address, open_page):
    page = open_page(360)
    page.goto(f"{address}/homebrew/simple/talents/form?copy=rage")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_label("Name", exact=True).fill("Sulk")
    page.wait_for_timeout(500)
    assert not [url for url in asked if "standing" in url]
    page.get_by_role("button", name="Try it in whole adventures").click()
    page.get_by_role("button", name="Stop").click()
    page.get_by_role("button", name="Try it again").wait_for()
    assert not runner.held


def test_a_designer_ranks_the_classes_in_a_browser(address, open_page):
    page = open_page(360)
    page.goto(f"{address}/lab/adventures/rank?game=simple&trials=3&play=1")
    assert "the 5 classes" in page.locator("[data-answer]").inner_text(timeout=120_000)
    assert_accessible(page)
    page.get_by_role("link", name="Whole adventures").click()
    assert_accessible(page)
