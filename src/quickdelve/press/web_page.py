"""The story as one HTML page that needs no script, no other file and no network."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from quickdelve.art import fonts
from quickdelve.art.dice import die_svg
from quickdelve.art.labels import lead_in
from quickdelve.art.pictures import SVG, picture_file
from quickdelve.art.prose import note_html
from quickdelve.press.story import Story, data_uri

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "layouts"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["lead_in"] = lead_in


def web_page(story: Story, uploads: Path) -> str:
    """Each picture is held once, as a CSS class, however often it is shown."""
    classes: dict[str, str] = {}

    def held(content: bytes, media_type: str) -> str:
        return classes.setdefault(data_uri(content, media_type), f"p{len(classes)}")

    body = _TEMPLATES.get_template("story.html").render(
        story=story,
        picture=lambda picture: held(*picture_file(picture, uploads)),
        die=lambda sides, face: held(die_svg(sides, face).encode(), SVG),
        map_of=lambda chapter: Markup(chapter.map(uploads)),
        markdown=lambda text: Markup(note_html(text)),
    )
    return _TEMPLATES.get_template("page.html").render(
        story=story,
        body=Markup(body),
        classes=classes,
        heading_font=data_uri(fonts.HEADING.read_bytes(), "font/ttf"),
    )
