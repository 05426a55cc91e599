import pytest
from hypothesis import given
from hypothesis import strategies as st

from quickdelve.content.text_files import decode, read_bytes, read_text
from quickdelve.errors import MalformedError

TEXT = "name;fight\nZoë’s Toad;2\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_text(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding), "a.csv") == (TEXT, ())


def test_the_fallback_is_stated_and_can_be_overruled():
    text, (warning,) = decode(TEXT.encode("windows-1252"), "a.csv")
    assert text == TEXT
    assert warning.startswith("a.csv, line 2: not UTF-8")
    assert decode("Łucznik".encode("cp1250"), "a.csv", "cp1250") == ("Łucznik", ())


@pytest.mark.parametrize(
    ("raw", "encoding", "cause"),
    [
        (b"PK\x03\x04", None, "a workbook or a zip archive"),
        (b"a\0\0b\1", None, "not a text file"),
        (b"name,fight\nEel\0,2\n", None, "line 2: a zero byte"),
        (b"a", "klingon", "no encoding `klingon`"),
        (b"a", "hex", "no encoding `hex`"),
        (b"a\n\xff", "utf-8", "line 2: this is not utf-8"),
    ],
)
def test_what_cannot_be_read_is_named(raw, encoding, cause):
    with pytest.raises(MalformedError, match=cause):
        decode(raw, "a.csv", encoding)


def test_a_missing_or_oversized_file_is_refused(tmp_path):
    with pytest.raises(MalformedError, match="Cannot read"):
        read_text(tmp_path / "none.csv")
    (tmp_path / "big.csv").write_bytes(b"a" * (2**20 + 1))
    with pytest.raises(MalformedError, match="limit of 1 MB"):
        read_bytes(tmp_path / "big.csv", most=2**20)


@given(st.binary(max_size=20))
def test_any_bytes_become_text_or_are_refused(raw):
    try:
        assert b"\r" not in decode(raw, "a.csv").text.encode()
    except MalformedError as error:
        assert str(error).startswith("a.csv")


@given(st.text(st.characters(codec="utf-8", exclude_categories=["C"]), max_size=30))
def test_a_pack_that_we_wrote_reads_back_whatever_is_in_it(words):
    text = f'[pack]\nname = "{words}"\n'
    assert decode(text.encode(), "a.toml") == (text, ())
