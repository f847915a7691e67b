"""From what an administrator writes after --db to a database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from diagnostician.errors import InputError, Unavailable
from diagnostician.store.database import Database
from diagnostician.store.migrating import prepare
from diagnostician.store.sqlite import SQLite


def default_path() -> Path:
    return platformdirs.user_data_path("diagnostician", appauthor=False) / "diagnostician.db"


def locate(location: str | None) -> Database:
    """The database at a path or URL. Nothing is created or changed."""
    if not location:
        return SQLite(default_path())
    scheme, is_url, _ = location.partition("://")
    if not is_url:
        return SQLite(Path(location).expanduser())
    if scheme not in ("postgresql", "postgres"):
        raise InputError(f"a database is the path of a SQLite file or a postgresql:// URL, and not {scheme}://")
    try:
        from diagnostician.store.postgres import Postgres
    except ImportError:
        raise InputError("PostgreSQL needs the `postgres` extra: run pip install '.[postgres]' in the source") from None
    return Postgres(location)


def open_database(location: str | None) -> Database:
    """The database, created or upgraded as needed."""
    database = locate(location)
    with opening(database):
        prepare(database)
    return database


@contextmanager
def opening(database: Database) -> Iterator[None]:
    """An outage at this point is for the administrator to fix."""
    try:
        yield
    except Unavailable as error:
        raise InputError(f"{database.name}: cannot open the database ({error}); name another with --db") from None
