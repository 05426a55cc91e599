"""Where the user's things are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """`QUICKDELVE_DATA`, or the platform's place for user data. It may not exist yet."""
    chosen = os.environ.get("QUICKDELVE_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("quickdelve", appauthor=False)


def pictures_folder() -> Path:
    """Uploads, named by digest and never removed, so a campaign outlives the pack they came in."""
    return data_folder() / "pictures"
