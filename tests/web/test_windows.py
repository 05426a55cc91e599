"""Windows' ways, simulated."""

import asyncio
import mimetypes
import sys

from quickdelve.app.campaigns.exports import file_name
from quickdelve.app.homebrew.packs import pack_named, remove_pack
from quickdelve.app.homebrew.starting import start_pack
from quickdelve.web.listening import configured


def test_scripts_and_styles_keep_their_types_whatever_the_registry_says(request):
    for suffix in (".js", ".css"):
        mimetypes.add_type("text/plain", suffix)
    client = request.getfixturevalue("client")
    for file, kind in {"page.js": "text/javascript", "backups.css": "text/css"}.items():
        assert client.get(f"/static/{file}").headers["content-type"].startswith(kind)


def test_the_server_does_not_run_on_the_proactor_loop(monkeypatch):
    config = configured(lambda: None, log_config=None)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(asyncio, "ProactorEventLoop", object, raising=False)
        assert config.get_loop_factory() is asyncio.SelectorEventLoop


def test_no_file_is_named_like_a_device():
    assert start_pack("Con", "rocket").name == "con_.toml"
    assert pack_named("Con").id == "con"
    assert remove_pack("con").name == "con_.toml"
    assert file_name("Aux", ".lonelog.md") == "aux_.lonelog.md"
