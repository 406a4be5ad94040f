"""Where the player's files are kept. Nothing here makes a folder: writers do that."""

import os
from pathlib import Path
from typing import NamedTuple

APP = "yaniv"


class Folders(NamedTuple):
    config: Path
    data: Path
    cache: Path
    logs: Path

    @property
    def settings(self) -> Path:
        return self.config / "settings.yaml"

    @property
    def variants(self) -> Path:
        return self.config / "variants"

    @property
    def unfinished(self) -> Path:
        return self.data / "matches" / "unfinished"

    @property
    def finished(self) -> Path:
        return self.data / "matches" / "finished"

    @property
    def damaged(self) -> Path:
        return self.data / "matches" / "damaged"

    @property
    def last_stamp(self) -> Path:
        return self.data / "matches" / ".last-stamp"

    @property
    def progress(self) -> Path:
        return self.data / "progress.json"

    @property
    def damaged_progress(self) -> Path:
        return self.data / "progress as it was.json"

    @property
    def tickets(self) -> Path:
        return self.data / "tickets"

    @property
    def servers(self) -> Path:
        return self.data / "servers"

    @property
    def deleted(self) -> Path:
        return self.data / "deleted"


def user_folders() -> Folders:
    """The system's usual folders, or the one that YANIV_HOME names."""
    if home := _chosen_home():
        return Folders(home, home, home / "cache", home / "logs")
    from platformdirs import PlatformDirs

    usual = PlatformDirs(APP, appauthor=False)
    return Folders(
        usual.user_config_path, usual.user_data_path, usual.user_cache_path, usual.user_log_path
    )


def export_folder() -> Path:
    if home := _chosen_home():
        return home / "exports"
    from platformdirs import user_documents_path

    return user_documents_path()


def fallback_folders(folders: Folders) -> tuple[Path, ...]:
    """Where to put what the usual folder will not take, best first."""
    from hashlib import sha256

    owner = sha256(os.fsencode(folders.data)).hexdigest()[:12]
    # tempfile.gettempdir is no use here: it writes a file to find out, and may pick ".".
    named = (os.environ.get(name) for name in ("TMPDIR", "TEMP", "TMP"))
    temporary = Path(next(filter(None, named), "/tmp"))
    return folders.config / "rescued", temporary / f"{APP}-rescued-{owner}"


def _chosen_home() -> Path | None:
    home = os.environ.get("YANIV_HOME")
    return Path(os.path.abspath(os.path.expanduser(home))) if home else None
