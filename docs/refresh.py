"""Rewrites what the manual takes from the app: the rules pages and the screenshots.

python docs/refresh.py [rules] [pictures]
"""

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

from bs4 import BeautifulSoup
from markdownify import markdownify
from PIL import Image
from playwright.sync_api import Page, sync_playwright

DOCS = Path(__file__).parent


def rules_as_markdown(page: str) -> str:
    """The rules page without its pictures, and without what is folded away."""
    main = BeautifulSoup(page, "html.parser").main
    assert main
    for part in main.select(".eyebrow, img, .button, .example, .traits, details"):
        part.decompose()
    for caption in main.select(".gallery small"):
        caption.insert_before(": ")
    for ours in main.select("p.ours"):
        ours.name = "blockquote"
    text = markdownify(str(main), heading_style="ATX", bullets="-", wrap=True, wrap_width=100)
    return (
        "<!-- Made from the app's page by docs/refresh.py. -->\n"
        + re.sub(r" {2,}(?=\S)", " ", text).strip()
        + "\n"
    )


def write_rules(page: Page, address: str) -> None:
    for game in ("rocket", "simple"):
        text = page.request.get(f"{address}rules/{game}").text()
        (DOCS / f"{game}-rules.md").write_text(rules_as_markdown(text), "utf-8")


def take_pictures(page: Page, address: str) -> None:
    def play(game: str, until: str, least: int, **asked: str) -> None:
        """The first seed whose adventure comes to such a screen."""
        for seed in count(1):
            page.goto(page.request.post(f"{address}new/{game}", form={"seed": seed, **asked}).url)
            for clicks in count():
                if clicks >= least and page.locator(until).count():
                    return
                if page.locator("[data-ended]").count():
                    break
                page.locator("[data-suggested]").first.click()
                page.wait_for_selector("html:not([data-busy])", state="attached")

    def keep(name: str) -> None:
        page.mouse.move(0, 0)
        page.evaluate("scrollTo(0, 0)")
        page.wait_for_timeout(1500)
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        picture.save(DOCS / "pictures" / f"{name}.webp", quality=85)

    play("rocket", ".scene:has(.foes):has-text('Boss')", least=5, saga="any")
    keep("rocket")
    page.goto(f"{page.url}/journal")
    keep("journal")
    play("simple", "main:has-text('Befriend'):has-text('It works')", least=3, dice="app")
    keep("family")
    page.goto(f"{address}lab")
    page.wait_for_selector("main svg")
    keep("lab")


def main() -> None:
    jobs = {"rules": write_rules, "pictures": take_pictures}
    command = [sys.executable, "-m", "quickdelve", "serve", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        environment = os.environ | {"QUICKDELVE_DATA": data}
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout
                address = re.findall(r"http://\S+/", server.stdout.readline())[0]
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1280, "height": 820})
                for name in sys.argv[1:] or jobs:
                    jobs[name](page, address)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
