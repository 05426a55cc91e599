"""Every example in a docstring or on the API's page is run."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

import quickdelve

SOURCE = Path(quickdelve.__file__).parent
WITH_EXAMPLES = [
    ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(SOURCE.rglob("*.py"))
    if ">>> " in path.read_text("utf-8")
]


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_a_modules_examples_run(name):
    failed, attempted = doctest.testmod(import_module(name))
    assert attempted and not failed


def test_the_examples_on_the_page_run():
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    examples = doctest.DocTestParser().get_doctest(page.replace("```", ""), {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed
    assert [name for name in quickdelve.__all__ if f"`{name}" not in page] == []
