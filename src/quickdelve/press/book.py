"""The story book: a campaign's prose, with the dice left out."""

from pathlib import Path
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from quickdelve.art.prose import note_tokens
from quickdelve.press.story import Chapter, Line, Story
from quickdelve.press.typeset import LOGO, Job

# Typst refuses to nest much deeper, and no page has the width for it.
_DEEPEST = 12


def book(story: Story, uploads: Path) -> Job:
    data = {
        "game": story.game,
        "credit": story.credit,
        "cover": {"picture": LOGO},
        "heroes": story.heroes,
        "chapters": [_chapter(chapter, uploads) for chapter in story.chapters],
        "shelves": story.shelves,
        "fallen": story.fallen,
        "saga": any(one.part and one.part[0] == story.name for one in story.chapters),
    }
    return Job("book", story.name, data)


def _chapter(chapter: Chapter, uploads: Path) -> dict[str, Any]:
    return {
        "number": chapter.number,
        "title": chapter.title,
        "premise": chapter.premise,
        "map": chapter.map(uploads),
        "rooms": [[room + 1, mark.title] for room, mark in sorted(chapter.marks.items())],
        "passages": [
            {
                "title": passage.title,
                "picture": passage.picture,
                "text": passage.text,
                "paragraphs": [_paragraph(line) for line in passage.paragraphs],
            }
            for passage in chapter.passages
        ],
        "outcome": chapter.outcome,
        "ending": chapter.ending,
        "afterword": chapter.afterword,
        "epilogue": chapter.epilogue,
        "farewells": chapter.farewells,
        "part": chapter.part,
        "postscript": [_paragraph(line) for line in chapter.postscript],
    }


def _paragraph(line: Line) -> dict[str, Any]:
    if line.kind == "note":
        return {"kind": "note", "tree": _tree(SyntaxTreeNode(note_tokens(line.text)))}
    return {"kind": line.kind, "title": line.title, "text": line.text}


def _tree(node: SyntaxTreeNode, depth: int = 0) -> dict[str, Any]:
    """A note's Markdown as data, which the layout walks."""
    if depth == _DEEPEST and node.children:
        words = " ".join(leaf.content for leaf in node.walk() if not leaf.children)
        return {"type": "text", "text": words, "children": []}
    start = 1 if node.is_root else node.attrs.get("start", 1)
    return {
        "type": node.type,
        "text": "" if node.children or node.is_root else node.content,
        "start": start,
        "children": [_tree(child, depth + 1) for child in node.children],
    }
