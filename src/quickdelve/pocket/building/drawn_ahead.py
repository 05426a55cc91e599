"""What the app draws at build time, so that nobody waits for Python or typst to see it."""

import asyncio
import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Final
from unittest.mock import patch

from markupsafe import Markup

from quickdelve.app.campaigns.open_campaign import database
from quickdelve.games.registry import GAMES
from quickdelve.pocket.building.parts import TYPES, Parts
from quickdelve.pocket.inside.requests import Answer, ask
from quickdelve.pocket.inside.starting import with_own_templates
from quickdelve.web.render import templates
from quickdelve.web.server import create_app

_SUFFIXES: Final = {media_type: suffix for suffix, media_type in reversed(TYPES.items())}
_NEEDS_PYTHON: Final = re.compile(
    r'<script type="module".*?</script>|<meta charset.*?>|<input type="hidden".*?>'
)
_RESOURCE: Final = re.compile(r'((?:<link [^>]*href|src)=")(/[^"]*)')
_ICON: Final = b"""
#set page(width: 512pt, height: 512pt, margin: 100pt, fill: rgb(sys.inputs.color))
#image(bytes(sys.inputs.logo), width: 100%, height: 100%)
"""


class Artist:
    """The app, with nothing saved in it, adding what it draws to `parts`."""

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.app = create_app()

    def first_screen(self) -> dict[str, Markup]:
        """Its `head` and `body`. Links change the shell's address, and forms go nowhere."""
        page = _NEEDS_PYTHON.sub("", self._get("/").body.decode())
        page = _RESOURCE.sub(lambda found: found[1] + self._resource(found[2]), page)
        page = page.replace(' href="/', ' href="#/')
        return {
            tag: Markup(re.findall(rf"<{tag}>(.*)</{tag}>", page, re.DOTALL)[0])
            for tag in ("head", "body")
        }

    def print_samples(self) -> None:
        """The shell answers for these by their addresses."""
        for kind in re.findall(r'"/print/samples/[^/]+/([^"]+)', self._get("/print").body.decode()):
            for address in (f"/print/samples/{game}/{kind}" for game in GAMES):
                if (answer := self._get(address)).status == 200:
                    self.parts.add_one(address, answer.body, "later")

    def icon(self, side: int, color: str) -> str:
        """With a margin, since a phone cuts an icon to a shape of its own."""
        import typst

        inputs = {"color": color, "logo": self._get("/favicon.ico").body.decode()}
        png = typst.compile(_ICON, format="png", ppi=72 * side / 512, sys_inputs=inputs)
        assert isinstance(png, bytes)
        return self.parts.add_one(f"icon-{side}.png", png, "first")

    def _resource(self, address: str) -> str:
        answer = self._get(address)
        suffix, content = _SUFFIXES[answer.headers["content-type"].split(";")[0]], answer.body
        if suffix == ".css":
            content = re.sub(
                r"(?<=url\()/[^)]*", lambda url: f"../../{self._resource(url[0])}", content.decode()
            ).encode()
        name = re.sub(r"\W+", "-", address.removesuffix(suffix)).strip("-")
        path = self.parts.add_one(name + suffix, content, "first")
        if content == answer.body:  # Then the shell can answer for it too.
            self.parts.listed[address] = self.parts.listed.pop(name + suffix)
        return path

    def _get(self, address: str) -> Answer:
        with ThreadPoolExecutor(1) as apart:  # The caller may have an event loop of its own.
            return apart.submit(asyncio.run, ask(self.app, "GET", address, {})).result()


@contextmanager
def artist(parts: Parts) -> Iterator[Artist]:
    """The builder's own campaigns and homebrew must not end up in the site."""
    with (
        TemporaryDirectory() as empty,
        patch.dict(os.environ, QUICKDELVE_DATA=empty),
        patch.object(templates, "loader", with_own_templates()),
    ):
        try:
            yield Artist(parts)
        finally:
            database().close()
