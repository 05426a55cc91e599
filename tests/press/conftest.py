import json

import pytest

from quickdelve.app.play import adventures
from quickdelve.kit.settings import Settings
from quickdelve.kit.setup import Recruit, Setup
from tests.support.paper import NAMES, pages_of


@pytest.fixture
def printer(command, tmp_path):
    """Run `quickdelve print …` and give the PDF's pages. `printer.said` is what it told us."""

    def run(*arguments, drawings=False):
        file = tmp_path / "out.pdf"
        code, _, run.said = command("print", *arguments, "-o", file)
        assert code == 0, run.said
        return pages_of(file.read_bytes(), drawings)

    return run


@pytest.fixture
def homebrew(data_folder):
    """Install a pack: `homebrew("rocket", monsters=[{…}])`."""

    def install(game, **sections):
        lines = ["[pack]", 'name = "Ours"', f'game = "{game}"']
        for section, definitions in sections.items():
            for definition in definitions:
                lines.append(f"[[{section}]]")
                lines += [
                    f"{key} = {json.dumps(value, ensure_ascii=False)}"
                    for key, value in definition.items()
                ]
        (data_folder / "packs").mkdir(parents=True, exist_ok=True)
        (data_folder / "packs" / "ours.toml").write_text("\n".join(lines), "utf-8")

    return install


@pytest.fixture
def company():
    """Start a campaign called Ours, whose heroes have these names."""

    def start(game, names=NAMES, picture="", name="Ours", **setup):
        class_id = {"rocket": "wizard", "simple": "fighter"}[game]
        party = [Recruit(class_id=class_id, name=one, picture=picture) for one in names]
        return adventures.start(
            game, Setup(party=party, **setup), name=name, seed=1, settings=Settings()
        )

    return start
