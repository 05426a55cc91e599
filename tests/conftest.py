import pytest
from hypothesis import HealthCheck, settings

from quickdelve.cli.main import run

pytest_plugins = ["tests.support.browser", "tests.support.engines"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test ever touches the user's own campaigns."""
    folder = tmp_path / "data"
    monkeypatch.setenv("QUICKDELVE_DATA", str(folder))
    # On a slow machine, a rolling backup would otherwise fall in the middle of a long test.
    monkeypatch.setattr("quickdelve.store.backups.SOONEST_SECONDS", 3600)
    return folder


@pytest.fixture
def command(capsys):
    """Run `quickdelve` in this process: `code, out, err = command("roll", "d6")`."""

    def call(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            run([str(argument) for argument in arguments])
        return stopped.value.code or 0, *capsys.readouterr()

    return call
