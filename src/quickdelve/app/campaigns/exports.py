"""A campaign as a file to keep or share."""

import re
from typing import Final, NamedTuple

from quickdelve.app.campaigns import listing
from quickdelve.app.computer.folders import pictures_folder
from quickdelve.errors import MalformedError, hint
from quickdelve.whole_files import disk_name


class Format(NamedTuple):
    suffix: str
    media_type: str


FORMATS: Final = {
    "json": Format(".json", "application/json"),
    "markdown": Format(".md", "text/markdown"),
    "lonelog": Format(".lonelog.md", "text/markdown"),
    "html": Format(".html", "text/html"),
}

# A terminal that shows the file would obey these.
_CONTROLS: Final = dict.fromkeys((*range(9), *range(11, 32), *range(127, 160)), "�")


class Exported(NamedTuple):
    file_name: str
    media_type: str
    content: bytes


def export(campaign: int, format: str) -> Exported:
    """JSON is the whole campaign. The others are its story, without what only the GM saw."""
    format = format.lower()
    if format not in FORMATS:
        raise MalformedError(f"There is no format `{format}`; {hint(format, FORMATS)}")
    if format == "json":
        from quickdelve.app.campaigns import transfer  # The first screen need not wait for it.

        text = transfer.export_campaign(campaign)
    else:
        text = _story(campaign, format).translate(_CONTROLS)
    suffix, media_type = FORMATS[format]
    return Exported(file_name(listing.get(campaign).name, suffix), media_type, text.encode())


def format_of(file: str) -> str:
    """The format that a file's name asks for. With no hint it is JSON, which loses nothing."""
    asked = [name for name, format in FORMATS.items() if file.lower().endswith(format.suffix)]
    return asked[-1] if asked else "json"


def file_name(title: str, suffix: str) -> str:
    """A name that every system's disks accept.

    >>> file_name("Zoë's <Band> / 2", ".md")
    'zoës-band-2.md'
    """
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", title.lower()))
    return disk_name(("-".join(words)[:60] or "quickdelve") + suffix)


def _story(campaign: int, format: str) -> str:
    from quickdelve.app.printing.keepsake import story_of
    from quickdelve.press import lonelog, markdown, web_page

    story = story_of(campaign)
    if format == "html":
        return web_page.web_page(story, pictures_folder())
    return markdown.markdown(story) if format == "markdown" else lonelog.lonelog(story)
