"""The packs that ship are read a section at a time, so their whole check is made here."""

import pytest

from quickdelve.content.bundled import bundled_tables, read_bundled
from quickdelve.content.problems import ProblemsError
from quickdelve.content.roll_tables import Table
from quickdelve.games.registry import GAMES, host_of
from quickdelve.story.lorebook import lorebook


@pytest.mark.parametrize("read", [*(host_of(g).bundled for g in GAMES), lorebook, bundled_tables])
def test_a_bundled_pack_is_sound_and_reads_the_same_by_sections(read):
    whole = read().read_whole()
    for kind in read()._kinds.values():
        assert read().all(kind) == whole.all(kind)


def test_a_fault_in_a_bundled_pack_has_its_line(tmp_path):
    (tmp_path / "own.toml").write_text('# Tables\n\n[[tables]]\nname = "Pond"\nrow = 3\n')
    with pytest.raises(ProblemsError, match="line 5"):
        read_bundled(tmp_path, [Table]).all(Table)
