"""Children get the old tablet: no page may need more than Safari 15.4 or Chrome 100 has."""

import re
from pathlib import Path

import pytest

import quickdelve

SOURCE = Path(quickdelve.__file__).parent
STYLES, SCRIPTS, TEMPLATES = (".css", ".html"), (".js",), (".html",)
SELECTORS = (*STYLES, *SCRIPTS)

# Where to look, what is too new, and what to write instead.
TOO_NEW = [
    (STYLES, r"light-dark\(", "var(--light, a) var(--dark, b)"),
    (STYLES, r"\b(color-mix|oklch|oklab|lch|lab|hwb)\(|\(from ", "a color written out"),
    (SELECTORS, r":has\(|:user-(in)?valid|:modal\b|:nth-[a-z-]+\([^)]* of ", "a class"),
    (STYLES, r"@container|container-type|\dcq(w|h|i|b|min|max)\b", "@media, or object-fit"),
    (STYLES, r"(?<!\(height: 100)(?<!--screen: 100)(?<=\d)[dsl]v[hw]\b", "var(--screen)"),
    (STYLES, r"\dr?lh\b|subgrid|@scope|@property|@starting-style|: safe ", "something older"),
    (STYLES, r"overflow(-[xy])?: clip", "overflow: hidden"),
    (STYLES, r"@media[^{]*[<>]", "min-width and max-width"),
    ((".css",), r"(?m)(^|[{;])\s*&|^[^@\s][^{}\n]*\{[^{}]*\{", "rules that are not nested"),
    (STYLES, r"[{;\s](translate|rotate|scale):", "transform"),
    (STYLES, r"text-decoration:[^;}]*(wavy|dotted|dashed|double|px|em|var\(|#)", "its longhands"),
    (STYLES, r'(?<!"; )content: "[^"]*" /', "the same content without its text, just before"),
    (SELECTORS, r"(?i)popover", "a dialog"),
    (TEMPLATES, r"importmap|<search\b|\bcommandfor=", "something older"),
    (SCRIPTS, r"new FormData\([^()]*,|\.requestSubmit\(", "forms.js"),
    (SCRIPTS, r"\.to(Sorted|Reversed|Spliced)\(|(Object|Map)\.groupBy|\.fromAsync", "a loop"),
    (SCRIPTS, r"withResolvers|AbortSignal\.(timeout|any)|URL\.(canParse|parse)", "something older"),
    (SCRIPTS, r"checkVisibility|scrollend|startViewTransition|requestIdleCall", "something older"),
    (SCRIPTS, r"\(\?<[=!]", "a pattern that does not look behind"),
    (SCRIPTS, r"\.role\b|\brole: ", "setAttribute"),
]
PREFIXED = r"(?<![\w-])(mask(?:-[a-z]+)?|user-select|backdrop-filter|print-color-adjust): "


def texts(kinds):
    found = [path for path in SOURCE.rglob("*") if path.suffix in kinds]
    assert found
    return {str(path.relative_to(SOURCE)): path.read_text("utf-8") for path in found}


def test_nothing_is_too_new():
    everything = texts(SELECTORS)
    assert [
        f"{name}: `{found[0]}` is too new; use {instead}"
        for kinds, pattern, instead in TOO_NEW
        for name, text in everything.items()
        if name.endswith(kinds) and (found := re.search(pattern, text))
    ] == []


def test_what_needs_a_prefix_has_one():
    assert [
        f"{name}: {needy}"
        for name, text in texts(STYLES).items()
        for rule in text.split("}")
        for needy in re.findall(PREFIXED, rule)
        if f"-webkit-{needy}:" not in rule
    ] == []


@pytest.mark.parametrize(
    "sample",
    [
        "a { color: light-dark(red, blue); }",
        "li:has(a) { top: 0; }",
        'i::after { content: "x" / ""; }',
        "a { top: 0; b { top: 1px; } }",
        "a { text-decoration: underline wavy; }",
        "a { height: 100dvh; }",
        "new FormData(form, submitter)",
    ],
)
def test_the_scan_sees_what_it_is_for(sample):
    assert any(re.search(pattern, sample) for _, pattern, _ in TOO_NEW)


def test_every_credit_to_openmoji_gives_the_licences_address():
    lines = [line for text in texts((".html", ".typ", ".py")).values() for line in text.split("\n")]
    credits = [line for line in lines if "CC BY-SA" in line]
    assert len(credits) >= 2
    assert [line for line in credits if "creativecommons.org/licenses/by-sa/4.0" not in line] == []
