"""What `shell/worker.js` calls. Structures cross as JSON."""

import gc
import json
from collections.abc import Awaitable, Callable
from importlib import invalidate_caches
from typing import Any

from quickdelve.pocket.inside import lab_runs, photos, stand_ins
from quickdelve.pocket.inside.host import Host, Wanted
from quickdelve.pocket.inside.requests import ask, framed


class Worker:
    """`settings` has the site's `root`, what goes in each `head`, and the parts fetched `later`.

    A helper's settings also name the `part` that it has.
    """

    def __init__(self, host: Host, settings: str) -> None:
        self.settings = json.loads(settings)
        self.runs = lab_runs.ByHelper(host)
        (lab_runs.OnTheSpot() if "part" in self.settings else self.runs).take_over()
        self.app: Any = None
        stand_ins.do_without_threads(host)
        stand_ins.advise_for_a_browser()
        stand_ins.ask_when_missing(self.settings["later"])

    def open_app(self) -> None:
        """A helper that only does the lab's runs never needs it."""
        from quickdelve.pocket.inside.starting import pocket_app

        if not self.app:
            self.app = pocket_app()
            gc.freeze()  # What was made while starting stays, so it need not be looked through.

    async def answer(self, request: str, body: Any) -> tuple[str, bytes]:
        async def answered() -> tuple[object, bytes]:
            asked = await ask(self.app, **json.loads(request), body=body.to_bytes())
            photos.forget()
            answer = framed(asked, self.settings["root"], self.settings["head"])
            return {"status": answer.status, "headers": answer.headers}, answer.body

        return await _unless_wanting(answered)

    async def work(self, work: str, on_share: lab_runs.OnShare) -> tuple[str, bytes]:
        async def worked() -> tuple[object, bytes]:
            return {"outcome": lab_runs.carry_out(work, on_share)}, b""

        return await _unless_wanting(worked)

    def hear(self, news: str) -> None:
        self.runs.hear(**json.loads(news))

    def take_picture(self, digest: str, png: str) -> None:
        photos.take(digest, png)

    def notice_new_files(self) -> None:
        invalidate_caches()

    def let_go_of_saves(self) -> None:
        """Before they are swapped for a newer copy."""
        from quickdelve.app.campaigns.open_campaign import database

        database().close()


async def _unless_wanting(work: Callable[[], Awaitable[tuple[object, bytes]]]) -> tuple[str, bytes]:
    Wanted.latest = None
    try:
        told, body = await work()
    except BaseException:
        if not Wanted.latest:
            raise
        told, body = {"wants": Wanted.latest}, b""
    return json.dumps(told), body
