"""A backup: the class database as it stood at one moment, in one file."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from webapp.web.settings import SetupError


def save(location: str, file: Path) -> int:
    """Return how many classes were saved. An earlier backup is replaced only once the new one is whole."""
    if "://" in location:
        raise SetupError("These classes are in PostgreSQL. Back them up with pg_dump.")
    live = Path(location)
    if not live.exists():
        raise SetupError(f"There are no classes in {live.parent}. Set TURNTWO_DATA to the app's data folder.")
    if file.resolve().parent == live.resolve().parent and file.name.startswith((live.name, "secret-key")):
        raise SetupError(f"The app is using {file}. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            copy = Path(folder, file.name)
            copy.touch(mode=0o600)
            with closing(sqlite3.connect(live)) as source, closing(sqlite3.connect(copy)) as target:
                source.backup(target)
                target.execute("PRAGMA journal_mode=DELETE")
                (count,) = target.execute("SELECT count(*) FROM turntwo_classes").fetchone()
            copy.replace(file)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"Can't back up {live} to {file}: {getattr(error, 'strerror', error)}.") from error
    return int(count)
