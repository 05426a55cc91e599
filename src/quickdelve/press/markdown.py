"""The story as one Markdown note, in the dialect that Obsidian reads."""

import json
import re
from collections.abc import Iterator

from quickdelve.art.labels import lead_in
from quickdelve.art.prose import without_html
from quickdelve.art.text_map import text_map
from quickdelve.press.story import Chapter, Hero, Line, Passage, Story

# With Obsidian's own: #tags, ==highlights==, %%comments%%, $math$ and ^blocks.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$^&]|=(?==)|%(?=%)|(?<==)=|(?<=%)%|^[-+=]")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def markdown(story: Story) -> str:
    blocks = [front_matter(story), f"# {as_text(story.name)}"]
    if story.heroes:
        blocks += ["## The heroes", "\n".join(map(_hero, story.heroes))]
    for chapter in story.chapters:
        blocks += _chapter(chapter, story.name)
    if story.shelves:
        blocks.append("## The world")
    for heading, shelf in story.shelves:
        items = (_item(one.name, one.text) + " *(settled)*" * one.settled for one in shelf)
        blocks += [f"### {heading}", "\n".join(items)]
    if story.fallen:
        blocks += ["## The fallen", "\n".join(_item(one.name, one.epitaph) for one in story.fallen)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def front_matter(story: Story, game_key: str = "game", heroes_key: str = "heroes") -> str:
    """JSON is YAML too, and its quoting is right for any name."""
    facts = {
        "title": story.name,
        game_key: story.game,
        heroes_key: [hero.name for hero in story.heroes],
        "tags": ["quickdelve"],
    }
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in facts.items()]
    return "\n".join(["---", *lines, "---"])


def as_text(words: str) -> str:
    r"""On one line, and with nothing that Markdown would obey.

    >>> print(as_text("1. <b>Zoë</b> #3"))
    1\. \<b\>Zoë\</b\> \#3
    """
    escaped = _MARKUP.sub(lambda sign: "\\" + sign[0], " ".join(words.split()))
    return _NUMBERED.sub(r"\1\\\2", escaped)


def quoted(text: str) -> str:
    """A block quote also closes any code fence that a note left open."""
    return without_html("\n".join(f"> {line}".rstrip() for line in text.splitlines()))


def _paragraphs(words: str) -> str:
    return "\n\n".join(filter(None, map(as_text, words.splitlines())))


def _hero(hero: Hero) -> str:
    stats = ", ".join(f"{name} {value}" for name, value in hero.stats)
    facts = filter(None, (hero.role, stats, ", ".join(hero.powers), hero.status.capitalize()))
    return _item(hero.name, f"{'. '.join(facts)}. {hero.about}".strip())


def _item(name: str, text: str) -> str:
    return f"- **{as_text(name)}**" + f": {as_text(text)}" * bool(text)


def _chapter(chapter: Chapter, title: str) -> Iterator[str]:
    if chapter.part:
        yield f"## {as_text(chapter.part[0])}" * (chapter.part[0] != title)
        yield f"*{as_text(chapter.part[1])}*"
    yield f"## Chapter {chapter.number}: {as_text(chapter.title)}"
    yield _paragraphs(chapter.premise)
    if chapter.dungeon.drawn > 1:
        cleared = [room for room, mark in chapter.marks.items() if mark.cleared]
        drawn = text_map(chapter.dungeon, cleared, party=not chapter.result)
        key = (
            f"**{room + 1}** {as_text(mark.title)}" for room, mark in sorted(chapter.marks.items())
        )
        yield quoted(f"[!abstract]+ The map\n```text\n{drawn}\n```\n{' · '.join(key)}")
    for passage in chapter.passages:
        yield from _passage(passage)
    yield f"### {chapter.outcome}"
    yield _paragraphs(chapter.ending)
    yield "### Epilogue" * chapter.epilogue
    yield from map(_paragraphs, chapter.afterword)
    for page in chapter.farewells:
        yield f"### {as_text(page.title)}"
        yield _paragraphs(page.text)
    yield from map(_paragraph, chapter.postscript)


def _passage(passage: Passage) -> Iterator[str]:
    if passage.title:
        yield f"### {as_text(passage.title)}"
    yield _paragraphs(passage.text)
    yield from map(_paragraph, passage.paragraphs)
    if passage.title and passage.workings:
        yield quoted("\n".join(["[!example]- The dice", *map(_working, passage.workings)]))


def _paragraph(line: Line) -> str:
    if line.kind == "note":
        return quoted(f"[!note]\n{line.text}")
    if line.kind == "oracle":
        return quoted(f"[!question] {as_text(line.title)}\n{_paragraphs(line.text)}")
    return _paragraphs(line.text)


def _working(line: Line) -> str:
    if not line.dice:
        return f"- *{as_text(line.text)}*"
    needs = f" ({as_text(line.dice.takes)})" * bool(line.dice.takes)
    label = lead_in(as_text(line.title) + needs)
    return f"- {label} `{line.dice.notation}` **{as_text(line.text)}**"
