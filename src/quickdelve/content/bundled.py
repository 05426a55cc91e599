"""The packs that ship with Quickdelve."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

from quickdelve.content.definitions import Definition
from quickdelve.content.library import Library
from quickdelve.content.packs import Source, read_definitions, with_id
from quickdelve.content.problems import ProblemsError, check
from quickdelve.content.roll_tables import Table


class Bundled(Library):
    """The TOML files under a folder, and what is `fixed` in the rules.

    Each section is read when it is first wanted, so one fight never waits for the story's scenes.
    References between entries are checked only by `read_whole`, which the tests call.
    """

    def __init__(
        self, folder: Path, kinds: Iterable[type[Definition]], fixed: Iterable[Definition] = ()
    ) -> None:
        super().__init__(beneath=self._read_section)
        self._folder, self._fixed = folder, Library(fixed)
        self._kinds = {kind.section: kind for kind in kinds}

    def read_whole(self) -> Library:
        """Checked just as homebrew is. Raises ProblemsError with all that is wrong."""
        sources = [Source.parse(text, file) for file, text in self._files.items()]
        definitions, problems = read_definitions(sources, self._kinds.values(), self._fixed)
        if problems:
            raise ProblemsError(problems)
        return self._fixed.plus(definitions)

    @cached_property
    def _files(self) -> dict[str, str]:
        return {str(path): path.read_text("utf-8") for path in sorted(self._folder.rglob("*.toml"))}

    def _read_section(self, section: str) -> Iterator[Definition]:
        yield from self._fixed.section(section).values()
        heading = f"[[{section}]]"
        before_a_heading = re.compile(rf"\n(?=\[\[(?:{'|'.join(self._kinds)})\]\])")
        for file, text in self._files.items():
            if section not in self._kinds or section not in text:
                continue
            top, *rest = before_a_heading.split(text)
            entries = (top, *(one for one in rest if one.startswith(heading)))
            for given in Source.parse("\n".join(entries), file).data.get(section, ()):
                found, _ = check(self._kinds[section], with_id(given))
                if found is None:
                    self.read_whole()  # It names every fault, each with its line.
                assert found
                yield found


def read_bundled(
    folder: Path, kinds: Iterable[type[Definition]], fixed: Iterable[Definition] = ()
) -> Library:
    return Bundled(folder, kinds, fixed)


@cache
def bundled_tables() -> Library:
    return read_bundled(Path(__file__).parent / "tables", [Table])
