from quickdelve.kit.rulebook import Rulebook

BOOK = """
[house.rest]
long = "tomorrow"
short = "at once"

[rules.mend]
name = "Mending"
short = "Get {hearts} back {rest}."
"""


def test_a_rule_takes_its_numbers_and_its_house_rule(tmp_path):
    (tmp_path / "book.toml").write_text(BOOK)
    book = Rulebook(tmp_path / "book.toml", {"rest": "short"}, {"hearts": 2})
    assert book.rules()["mend"].short == "Get 2 back at once."
    assert book.rule("mend", hearts=5).short == "Get 5 back at once."
