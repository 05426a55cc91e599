"""A narrator's Markdown as HTML that is safe to show."""

from markdown_it import MarkdownIt

# This preset escapes raw HTML and refuses script links. An image would load from the internet.
_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")


def note_html(text: str) -> str:
    return str(_MARKDOWN.render(text))
